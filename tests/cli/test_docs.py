"""Every `console` block in the README and the manual is run against the real program."""

import os
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.S | re.M)


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "console")], ids=lambda p: p.name)
def test_examples_print_what_the_page_shows(outplay, page, tmp_path):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    environment = os.environ | {"PATH": f"{Path(outplay.path).parent}:{os.environ['PATH']}"}
    for block in blocks(page, "console"):
        for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.M):
            # "$ cat NAME" shows a file that later commands use.
            name = re.fullmatch(r"cat (\S+)", command)
            if name and not (tmp_path / name[1]).exists():
                (tmp_path / name[1]).write_text(shown)
                continue
            printed = subprocess.run(
                ["bash", "-c", command.replace("scripts/run", "outplay")],
                cwd=tmp_path,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
            ).stdout
            assert printed.split("\n") == shown.split("\n"), command


@pytest.mark.parametrize("page", PAGES, ids=lambda p: p.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_manual_lists_every_option(outplay):
    manual = "".join(page.read_text() for page in PAGES)
    options = re.findall(r"^  (--[a-z-]+)", outplay("--help").stdout, re.M)
    assert len(options) > 10
    assert [option for option in options if f"`{option}" not in manual] == []
