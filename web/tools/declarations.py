"""Finds the names that a `const` statement declares. It reads only enough of JavaScript to tell the
commas between declarations from those in brackets, strings, comments and regular expressions."""

import re
from collections.abc import Iterator

COMMENT = r"//[^\n]*|/\*.*?\*/"
STRING = r"""'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*\""""
# A slash starts a regular expression only where a value must come.
BEFORE_VALUE = r"(?:(?<=[(\[{,;:?=>!&|])|(?<=\breturn))\s*"
REGEX = BEFORE_VALUE + r"/(?![/*])(?:\\.|\[(?:\\.|[^\]\\])*\]|[^/\\\[\n])+/"
TOKEN = re.compile(rf"{COMMENT}|{STRING}|{REGEX}|(?P<mark>[()\[\]{{}}`,;])", re.DOTALL)
TEMPLATE_TEXT = re.compile(r"(?:\\.|[^\\])*?(?:(?P<hole>\$\{)|`|\Z)", re.DOTALL)
NAME = re.compile(rf"(?:\s|{COMMENT})*(?P<name>[\w$]*)", re.DOTALL)


def outer_marks(source: str, at: int) -> Iterator[re.Match[str]]:
    """The commas and semicolons from `at` on that stand in no bracket."""
    opened: list[str] = []
    while token := TOKEN.search(source, at):
        at, mark = token.end(), token["mark"]
        if mark in (")", "]", "}"):
            mark = "`" if opened and opened.pop() == "${" else None
        if mark == "`" and (text := TEMPLATE_TEXT.match(source, at)):
            at, mark = text.end(), text["hole"]
        if mark in ("(", "[", "{", "${"):
            opened.append(mark)
        elif mark and not opened:
            yield token


def declared_names(source: str, at: int) -> list[str]:
    """The names from `at`, which follows `const`. There are none if one of them is a pattern, or if
    the statement does not end in a semicolon."""
    starts = [at]
    for token in outer_marks(source, at):
        if token["mark"] == ";":
            names = [found["name"] for start in starts if (found := NAME.match(source, start))]
            return names if all(names) else []
        starts.append(token.end())
    return []
