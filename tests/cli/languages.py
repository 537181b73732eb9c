"""Building and running a program in each of the six languages."""

import subprocess

BUILDS = {
    "python": ("main.py", "true", "python3 main.py"),
    "cpp": ("main.cpp", "c++ -std=c++17 -Wall -Werror -ftrapv main.cpp -o main", "./main"),
    "java": ("Main.java", "javac Main.java", "java Main"),
    "go": ("main.go", "go build -o main main.go", "./main"),
    "typescript": (
        "main.ts",
        "tsc --strict --skipLibCheck --target es2020 --module commonjs main.ts",
        "node main.js",
    ),
    "rust": ("main.rs", "rustc --edition 2021 main.rs", "./main"),
}


def run(lang, code, text, folder):
    name, build, start = BUILDS[lang]
    (folder / name).write_text(code)
    for command in (build, start):
        done = subprocess.run(
            command.split(), cwd=folder, input=text, capture_output=True, text=True, timeout=120
        )
        assert done.returncode == 0, done.stdout + done.stderr + code
    return done.stdout
