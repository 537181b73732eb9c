"""The games in bench/games, as one would write them in Python. Run as: recursions.py GAME N."""

import sys
import threading
from collections import defaultdict, deque
from functools import cache
from math import isqrt


def mex(values: set[int]) -> int:
    value = 0
    while value in values:
        value += 1
    return value


def interval(n: int) -> int:
    row = [k * k % 1009 for k in range(n)]

    @cache
    def best(i: int, j: int) -> int:
        return max(row[i] - best(i + 1, j), row[j - 1] - best(i, j - 1)) if i < j else 0

    return best(0, n)


@cache
def squares(n: int) -> int:
    return mex({squares(n - k * k) for k in range(isqrt(n), 0, -1)})


def bits(n: int) -> int:
    @cache
    def value(cells: int) -> int:
        return mex(
            {value(cells & ~(take << k)) for k in range(n) if cells >> k & 1 for take in (1, 3)}
        )

    return value(2**n - 1)


@cache
def split(n: int) -> int:
    return mex({split(a) ^ split(n - a) for a in range(1, n // 2 + 1) if a % 3 or (n - a) % 3})


def text(n: int) -> int:
    @cache
    def value(board: str) -> int:
        seen = set()
        for old, new in (("oo.", "..o"), (".oo", "o.."), ("oo", "..")):
            at = board.find(old)
            while at >= 0:
                seen.add(value(board[:at] + new + board[at + len(old) :]))
                at = board.find(old, at + 1)
        return mex(seen)

    return value("o" * n)


def cycles(n: int) -> str:
    """No recursion is sound here, so this works back from the ends, with dictionaries."""
    start = (1, n // 2)
    sources = defaultdict(list)
    open_moves = {start: 3}
    wins = {}
    waiting = [start]
    while waiting:
        mine, theirs = state = waiting.pop()
        if mine == theirs:
            wins[state] = False
            continue
        for step in (mine + 1, mine + 3, 2 * mine):
            after = (theirs, step % n)
            sources[after].append(state)
            if after not in open_moves:
                open_moves[after] = 3
                waiting.append(after)
    queue = deque(wins)
    while queue:
        known = queue.popleft()
        for state in sources[known]:
            open_moves[state] -= 1
            if state not in wins and (not wins[known] or open_moves[state] == 0):
                wins[state] = not wins[known]
                queue.append(state)
    return "draw" if start not in wins else "first" if wins[start] else "second"


if __name__ == "__main__":
    sys.setrecursionlimit(10**6)
    threading.stack_size(2**29)
    threading.Thread(target=lambda: print(globals()[sys.argv[1]](int(sys.argv[2])))).start()
