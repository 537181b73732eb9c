"""How results are shown. `_text` and `_html` register a function for each kind of result."""

import base64
from collections.abc import Iterable
from functools import singledispatch
from html import escape


@singledispatch
def as_prose(result: object) -> list[str]:
    return [repr(result)]


@singledispatch
def as_html(result: object) -> str:
    return paragraphs(as_prose(result))


def paragraphs(lines: Iterable[str]) -> str:
    return "".join(
        f'<div style="white-space:pre-wrap;margin:.2em 0">{escape(line)}</div>' for line in lines
    )


def picture(svg: str, label: str) -> str:
    data = base64.b64encode(svg.encode()).decode()
    return f'<img alt="{escape(label)}" width="360" src="data:image/svg+xml;base64,{data}">'
