"""Pipes, disks, signals and terminals."""

import os
import pty
import signal
from pathlib import Path

import pytest


@pytest.mark.parametrize("command", ["flip ++++", "--help", "games", "flip x --json"])
def test_a_full_disk_is_not_success(outplay, command):
    with Path("/dev/full").open("w") as full, outplay.start(*command.split(), stdout=full) as run:
        assert b"No space left" in run.stderr.read()
    assert run.returncode == 2


def test_a_closed_pipe_is_not_success(outplay):
    reader, writer = os.pipe()
    os.close(reader)
    with outplay.start("flip", "++++", stdout=writer) as run:
        assert run.stderr.read() == b""
    os.close(writer)
    assert run.returncode == 141


@pytest.mark.parametrize("then", [b"", b"+" * 200 + b"\n"], ids=["waiting", "searching"])
def test_batch_answers_as_lines_arrive_and_ctrl_c_stops_it(outplay, then):
    with outplay.start("flip", "--batch", "--method", "brute", "--print", "winner") as run:
        os.write(run.stdin.fileno(), b"++\n")
        assert run.stdout.readline() == b"first\n"
        os.write(run.stdin.fileno(), then)
        run.send_signal(signal.SIGINT)
        assert run.wait(timeout=60) == 130


@pytest.mark.parametrize("no_colour, coloured", [("", True), ("1", False)])
def test_colour_needs_a_terminal_and_consent(outplay, no_colour, coloured):
    screen, terminal = pty.openpty()
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": no_colour}
    with outplay.start("flip", "++", stdout=terminal, env=environment) as run:
        run.wait()
    assert (b"\x1b[" in os.read(screen, 4096)) == coloured
    assert "\x1b" not in outplay("flip", "++", env=environment).stdout


def test_a_large_file_reads_as_a_pipe_does(outplay, tmp_path):
    text = " ".join(str(n * n % 1009 - 500) for n in range(17000))
    (tmp_path / "row").write_text(text)
    piped = outplay.json("cards", "--method", "table", stdin=text)
    assert outplay.json("cards", "--file", tmp_path / "row")["totals"] == piped["totals"]
