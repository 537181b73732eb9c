"""Long work, and the build."""

import gzip
import os
import re
import signal
import subprocess
import urllib.request

import pytest
from playwright.sync_api import expect

from bench.browser import PAGE


def test_the_signature_is_the_native_one(user, cli):
    user.open().press("Check this build")
    expect(user("#signature")).to_contain_text(cli("--signature").stdout.strip())


def test_a_long_run_shows_progress_and_is_cancelled(user):
    user.open(game="0.04", position="5")
    user.page.get_by_text("Limits").click()
    user("#max-heap").fill("10^8")
    user("#position").fill("10^8")
    expect(user("#work-label")).to_have_text(re.compile(r"[\d,]+ of [\d,]+ heaps"))
    [worker] = user.page.workers
    with worker.expect_event("close"):
        user.press("Cancel")
    expect(user("#message")).to_contain_text("Cancelled")
    expect(user("#work")).to_be_hidden()
    user.page.get_by_role("button", name="Run again").click()
    expect(user("#work")).to_be_visible()
    user("#position").press("Escape")
    expect(user("#work")).to_be_hidden()
    expect(user("#position")).to_be_focused()
    user("#position").fill("4")
    expect(user("#verdict")).to_contain_text("The first player wins")


@pytest.mark.parametrize("fields", [{}, {"game": "kayles"}])
def test_the_first_answer_needs_under_a_megabyte(user, fields):
    names = set()
    user.page.on("request", lambda request: names.add(request.url.removeprefix(user.address)))
    expect(user.open(**fields)("#verdict")).to_contain_text("player wins")
    assert any(name.endswith(".wasm") for name in names)
    files = [PAGE / (name or "index.html") for name in names]
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) < 10**6


def test_the_script_serves_the_page_and_prints_its_address(root):
    command = [root / "scripts/web", "--serve", "0"]
    pipes = {"stdout": subprocess.PIPE, "text": True, "env": os.environ | {"NO_COLOR": "1"}}
    with subprocess.Popen(command, start_new_session=True, **pipes) as server:
        try:
            found = (re.search(r"http://127\S+", line) for line in server.stdout)
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            page = direct.open(next(filter(None, found))[0]).read()
        finally:
            os.killpg(server.pid, signal.SIGTERM)
    assert page == (PAGE / "index.html").read_bytes()


def test_code_is_not_in_the_first_download(user):
    names = []
    user.page.on("request", lambda request: names.append(request.url))
    expect(user.open(game="nim-game", position="7")("#verdict")).to_contain_text("player wins")
    assert not any(re.search(r"whole.*\.wasm", name) for name in names)
    user.press("Formula", role="tab")
    expect(user("#code")).to_contain_text("first_wins")
    assert any(re.search(r"whole.*\.wasm", name) for name in names)
