"""Cuts JavaScript into tokens. It reads only enough to tell code from comments, strings, template
literals and regular expressions."""

import re
from collections.abc import Iterator
from typing import NamedTuple

COMMENT = r"//[^\n]*|/\*.*?\*/"
STRING = r"""'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*\""""
TOKEN = re.compile(rf"(?P<comment>{COMMENT})|{STRING}|\.?[\w$]+|\+\+|--|\S", re.DOTALL)
REGEX = re.compile(r"/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\[\n])+/")
# From the start of a template literal, or the end of one of its holes, to the next hole or its end.
TEMPLATE_TEXT = re.compile(r"[`}](?:\\.|[^\\])*?(?:\$\{|`)", re.DOTALL)
# A slash starts a regular expression only where a value must come, which is after one of these.
BEFORE_VALUE = re.compile(r"[-+*%<>=!~^&|?:;,.(\[{]|.*\$\{|return|typeof|case|of|in|yield", re.S)


class Token(NamedTuple):
    text: str
    start: int
    end: int
    depth: int  # how many brackets and holes are open after it
    is_comment: bool


def tokens(source: str, at: int = 0) -> Iterator[Token]:
    opened: list[str] = []
    previous = ";"
    while found := TOKEN.search(source, at):
        is_comment = found["comment"] is not None
        is_closing = found[0] in (")", "]", "}") and bool(opened)
        closes_hole = is_closing and opened.pop().endswith("${")
        if closes_hole or found[0] == "`":
            found = TEMPLATE_TEXT.match(source, found.start()) or found
        elif found[0] == "/" and BEFORE_VALUE.fullmatch(previous):
            found = REGEX.match(source, found.start()) or found
        text, at = found[0], found.end()
        if not is_comment:
            previous = text
            if text.endswith(("(", "[", "{")):
                opened.append(text)
        yield Token(text, found.start(), at, len(opened), is_comment)
