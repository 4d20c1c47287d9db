"""Follows the imports of the modules under web/."""

import posixpath
import re
import sys
from pathlib import Path

WEB = Path(__file__).resolve().parent.parent

# The last line of an import or a re-export, as the formatter lays it out.
IMPORT = re.compile(r"^(?:import |(?:import|export|\}).* from )'(\.[^']*)';$", re.MULTILINE)


def read(name: str) -> str:
    return (WEB / name).read_text(encoding="utf-8")


def resolve(importer: str, specifier: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), specifier))


def module_graph(*entries: str) -> dict[str, str]:
    """The source of the entries and of all that they import, by name."""
    sources: dict[str, str] = {}

    def visit(name: str, importers: list[str]) -> None:
        if name in importers:
            sys.exit(f"An import cycle cannot be bundled: {' > '.join([*importers, name])}")
        if name in sources:
            return
        sources[name] = read(name)
        for specifier in IMPORT.findall(sources[name]):
            visit(resolve(name, specifier), [*importers, name])

    for entry in entries:
        visit(entry, [])
    return sources
