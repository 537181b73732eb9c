"""Budgets, progress, Ctrl-C and threads."""

import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import outplay


def endless(**limits):
    return outplay.period("0.04", max_heap=10**9, **limits)


def test_a_spent_budget_has_its_own_exception():
    with pytest.raises(outplay.BudgetError, match="Out of time.*heaps") as raised:
        endless(timeout=0.05)
    assert not isinstance(raised.value, ValueError)


def test_progress_is_reported_and_may_end_the_call():
    seen = []

    def watch(progress):
        seen.append(progress)
        if len(seen) == 2:
            raise StopIteration

    with pytest.raises(StopIteration):
        endless(progress=watch)
    assert seen[0].unit == "heap" and 0 < seen[0].done <= seen[1].done


def test_other_threads_run_during_a_long_call():
    # With this interval, the GIL changes hands only where its holder lets go.
    script = """
import sys, threading, outplay
sys.setswitchinterval(1000)
thread = threading.Thread(target=outplay.solve, args=("0.04", 10**8), daemon=True)
thread.start()
print(thread.is_alive())
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=120)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"True\n", b"")


@pytest.mark.parametrize(
    "call",
    [
        "outplay.period('0.04', max_heap=10**9, progress=say)",
        "outplay.solve('flip', '+' * 80, method='brute', progress=say)",
        "outplay.solve(lambda n: [n + 1], 0, progress=say)",
    ],
)
def test_ctrl_c_stops_a_long_call(call):
    script = f"""
import itertools, outplay, signal
signal.signal(signal.SIGINT, signal.default_int_handler)
say = print  # Not Python code, which would notice the signal by itself.
try:
    {call}
except KeyboardInterrupt:
    print("then", outplay.solve("nim-game", 5).winner)
"""
    with subprocess.Popen([sys.executable, "-uc", script], stdout=subprocess.PIPE) as process:
        assert process.stdout.readline().startswith(b"Progress(")
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=60)[0].endswith(b"then first\n")


def test_threads_may_share_a_game():
    values = outplay.table("grundy", 40_000)
    game = outplay.Game("grundy")
    start = threading.Barrier(6)

    def work(first):
        start.wait()
        heaps = range(first, 40_000, 1999)
        found = [(game.solve(n).nim_value, outplay.solve("grundy", n).nim_value) for n in heaps]
        return found == [(values[n], values[n]) for n in heaps]

    with ThreadPoolExecutor(6) as threads:
        assert all(threads.map(work, range(6)))


def test_a_callback_may_use_the_same_game():
    game = outplay.Game("0.04")

    def watch(progress):
        raise LookupError(game.solve(10).nim_value)

    with pytest.raises(LookupError, match=f"^{outplay.solve('0.04', 10).nim_value}$"):
        game.period(max_heap=10**9, progress=watch)


def test_python_may_exit_while_a_daemon_thread_calls_back():
    script = """
import threading, outplay
called = threading.Event()
moves = lambda n: called.set() or [n + 1]
threading.Thread(target=outplay.solve, args=(moves, 0), daemon=True).start()
called.wait()
"""
    assert subprocess.run([sys.executable, "-c", script], timeout=120).returncode == 0
