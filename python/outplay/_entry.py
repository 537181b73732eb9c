"""Which method of a class such as LeetCode's `Solution` is the one to test."""

import inspect
from collections.abc import Callable, Iterable
from types import CodeType

from ._errors import InputError


def is_named(name: str, names: Iterable[str]) -> bool:
    """Whatever the letter case and the underscores."""
    return name.replace("_", "").lower() in (other.replace("_", "").lower() for other in names)


def entry_of(
    owner: type, own_names: list[str], telling_names: Iterable[str], parameters: int
) -> Callable[..., object]:
    """The method of the problem's own name; or else the only public one that takes the inputs and
    is no helper of another. It is called on a fresh object each time."""
    instance = owner()
    methods = {
        name: getattr(instance, name)
        for name in dir(owner)
        if not name.startswith("__") and callable(getattr(owner, name))
    }
    found = [name for name, it in methods.items() if name[0] != "_" and _takes(it, parameters)]
    found = [name for name in found if is_named(name, own_names)] or found
    used = {name: _used_by(name, methods) for name in found}
    found = [
        name
        for name in found
        if not any(name in used[other] and other not in used[name] for other in found)
    ]
    found = [name for name in found if is_named(name, telling_names)] or found
    if not found:
        raise InputError(
            f"{owner.__name__} has no method to test. Give it a public one with a parameter for "
            f"each input; this game has {parameters}."
        )
    if len(found) > 1:
        raise InputError(
            f"In {owner.__name__}, the method to test could be {' or '.join(found)}. "
            f"Give one, as in {owner.__name__}().{found[0]}."
        )

    def entry(*arguments: object) -> object:
        return getattr(owner(), found[0])(*arguments)

    entry.__name__ = found[0]
    return entry


def _takes(method: Callable[..., object], parameters: int) -> bool:
    try:
        inspect.signature(method).bind(*range(parameters))
    except (TypeError, ValueError):
        return False
    return True


def _used_by(name: str, methods: dict[str, Callable[..., object]]) -> set[str]:
    """The methods that one uses, perhaps through others."""
    used: set[str] = set()
    pending = [name]
    while pending:
        code = getattr(inspect.unwrap(methods[pending.pop()]), "__code__", None)
        fresh = (_names_in(code) & methods.keys()) - used if code else set()
        used |= fresh
        pending += fresh
    return used


def _names_in(code: CodeType) -> set[str]:
    return set(code.co_names).union(*(_names_in(c) for c in code.co_consts if inspect.iscode(c)))
