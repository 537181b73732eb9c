"""What the page loads before its first answer, and its engine against the native one."""

import gzip
import math
from typing import Any

from playwright.sync_api import Page

from .browser import PAGE, chromium, served
from .measure import OUTPLAY, ROOT, heading, once, require, row, seconds

# A fresh worker of the page's own, timed from the request to the reply.
TIMED = """async ([workerPath, programPath, request]) => {
  const program = await WebAssembly.compile(await (await fetch(programPath)).arrayBuffer());
  const worker = new Worker(workerPath, { type: "module" });
  const ask = (request) => new Promise((resolve) => {
    worker.onmessage = ({ data }) => data.progress || resolve(data);
    worker.postMessage({ program, isWhole: true, request });
  });
  await ask({ command: "info", game: "nim" });
  const start = performance.now();
  const { reply, error } = await ask(request);
  const time = (performance.now() - start) / 1000;
  worker.terminate();
  return [time, error ?? reply.signature ?? reply.winner];
}"""


def workloads() -> dict[str, tuple[dict[str, Any], list[str]]]:
    def solving(game: str, position: str, method: str = "auto") -> tuple[dict[str, Any], list[str]]:
        request = {"command": "solve", "game": game, "position": position, "method": method}
        if game.endswith(".game"):
            request["rules"] = (ROOT / game).read_text()
        return request, [game, position, "--method", method, "--explain", "--print", "winner"]

    return {
        "The signature's workload": ({"command": "signature"}, ["--signature"]),
        "`officers`, a heap of 10^6": solving("officers", "10^6"),
        "`grundy`, a heap of 10^6": solving("grundy", "10^6"),
        "`0.04`, a heap of 10^5": solving("0.04", "10^5"),
        "`flip --method memo`, 60 cells": solving("flip", "+" * 60, "memo"),
        "`cards --method table`, 20,000": solving("cards", "3 9 1 7 " * 5000, "table"),
        "A rule file's search": solving("examples/problems/leetcode-464.game", "20 210"),
    }


def download(page: Page, address: str) -> None:
    names: set[str] = set()
    page.on("request", lambda request: names.add(request.url.removeprefix(address) or "index.html"))
    page.goto(address)
    page.locator("#verdict strong").wait_for()
    size = sum(len(gzip.compress((PAGE / name).read_bytes(), 6)) for name in names)
    heading("Before the first answer", "Compressed", "Target (at most)")
    row(f"{len(names)} files", f"{size / 1000:.0f} kB", "1,000 kB")


def speed(page: Page) -> None:
    paths = [
        f"assets/{next(PAGE.glob(f'assets/{name}')).name}" for name in ["worker*", "whole*.wasm"]
    ]
    start_up = min(seconds([OUTPLAY, "--version"]) for _ in range(20))
    heading("Work", "In Chromium", "Native, one thread", "Ratio (at most 3)")
    for name, (request, words) in workloads().items():
        ours = native = math.inf
        for _ in range(3):
            cost = once([OUTPLAY, *words, "--threads", 1])
            time, result = page.evaluate(TIMED, [*paths, request])
            require(name, result, cost.output.strip())
            ours, native = min(ours, time), min(native, cost.seconds - start_up)
        row(name, f"{ours:.2f} s", f"{native:.2f} s", f"{ours / native:.1f}")


def run() -> None:
    with served() as address, chromium() as browser:
        page = browser.new_page()
        download(page, address)
        speed(page)
