"""What the Python package adds to the library, and how a survey scales."""

import math
import time
import timeit
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
from distributed import Client, LocalCluster

import outplay
from outplay import _core

from .measure import PROGRAMS, SCRATCH, heading, once, require, row

CODES = [f"0.{code:03o}" for code in range(512)]


def small_calls() -> None:
    calls = ["nothing()", 'solve("flip", "++++")', 'solve("nim-game", 7)', 'solve("cards", row)']
    calls += ['solve("cards", row, line=True)']
    names = {"nothing": _core.nothing, "solve": outplay.solve, "row": [1, 5, 233, 7]}
    best = dict.fromkeys(calls, math.inf)
    for _ in range(200):
        for call in calls:
            best[call] = min(best[call], timeit.timeit(call, globals=names, number=5000) / 5000)
    heading("Call", "Time", "× an empty extension call")
    for call, seconds in best.items():
        row(f"`{call}`", f"{seconds * 1e9:.0f} ns", f"{seconds / best[calls[0]]:.1f}")


def large_call() -> None:
    cards = np.random.default_rng(1).integers(-(10**9), 10**9, 10**7)
    SCRATCH.mkdir(exist_ok=True)
    cards.tofile(SCRATCH / "cards.raw")
    native = ours = math.inf
    for _ in range(5):
        native = min(native, float(once([PROGRAMS / "calls", SCRATCH / "cards.raw"]).output))
        ours = min(ours, *timeit.repeat(lambda: outplay.solve("cards", cards), number=1, repeat=7))
    heading("Call", "Python", "C++", "Ratio")
    row("10^7 cards", f"{ours * 1000:.0f} ms", f"{native * 1000:.0f} ms", f"{ours / native:.2f}")


def survey_seconds(executor: Any, expected: list[outplay.SurveyRow]) -> float:
    out = SCRATCH / "survey.jsonl"
    out.unlink(missing_ok=True)
    start = time.perf_counter()
    rows = outplay.survey(CODES, max_heap=2**16, out=out, executor=executor, progress=False)
    require("The same rows", rows == expected, True)
    return time.perf_counter() - start


def on_threads(workers: int, expected: list[outplay.SurveyRow]) -> float:
    with ThreadPoolExecutor(workers) as threads:
        return survey_seconds(threads, expected)


def on_cluster(workers: int, expected: list[outplay.SurveyRow]) -> float:
    options: Any = {"threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
    with LocalCluster(n_workers=workers, **options) as cluster, Client(cluster) as client:
        require("Workers", len(client.nthreads()), workers)
        outplay.survey(CODES[:8], max_heap=100, executor=client, progress=False)
        return survey_seconds(client, expected)


def surveys() -> None:
    expected = outplay.survey(CODES, max_heap=2**16, progress=False)
    proved = sum(found.status == "proved" for found in expected)
    heading(f"512 codes to 2^16 ({proved} proved)", "One worker", "Two workers", "Speed-up")
    for name, measure in [("Threads", on_threads), ("Dask on loopback", on_cluster)]:
        pairs = [(measure(1, expected), measure(2, expected)) for _ in range(3)]
        one, two = sorted(pairs, key=lambda pair: pair[0] / pair[1])[1]
        row(name, f"{one:.1f} s", f"{two:.1f} s", f"{one / two:.2f}")


def run() -> None:
    small_calls()
    large_call()
    surveys()
