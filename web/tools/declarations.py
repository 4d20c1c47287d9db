"""Finds the names that a `const` statement declares."""

import re

from tokens import tokens


def declared_names(source: str, at: int) -> list[str]:
    """The names from `at`, which follows `const`. There are none if one of them is a pattern, or if
    the statement does not end in a semicolon."""
    names = []
    is_name_next = True
    for token in tokens(source, at):
        if token.is_comment:
            continue
        if is_name_next:
            if not re.fullmatch(r"[\w$]+", token.text):
                return []
            names.append(token.text)
        if token.depth == 0 and token.text == ";":
            return names
        is_name_next = token.depth == 0 and token.text == ","
    return []
