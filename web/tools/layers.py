"""Fails if a file under web/ imports code or types from a folder that is not below its own."""

import posixpath
import re
import sys
from fnmatch import fnmatch

from modules import WEB, read, resolve

# The folders that each stands on. It may import those, and all that they stand on. Folders that
# match one pattern, such as two games, may not import each other.
STANDS_ON: dict[str, list[str]] = {
    "api": [],
    ".": ["api"],
    "lib": ["."],
    "ui": ["lib"],
    "picture": ["ui"],
    "panels": ["picture"],
    "stage": ["panels"],
    "count-off": ["stage"],
    "games/shared": ["count-off"],
    "games/*": ["games/shared"],
    "games": ["games/*"],
    "judge": ["games"],
    "pick": ["count-off"],
    "migration": ["games", "pick"],
    "app": ["migration", "judge"],
}

# An import of any kind: a statement, an @import in a comment, or import() in a type.
SPECIFIER = re.compile(r"(?:from |import |import\()'(\.[^']*)'")


def folder_of(name: str) -> str:
    """A folder's own subfolders count as part of it, unless they are layers themselves."""
    parts = posixpath.dirname(name).split("/")
    depth = 2 if f"{parts[0]}/*" in STANDS_ON else 1
    return "/".join(parts[:depth]) or "."


def layer_of(folder: str) -> str:
    for pattern in STANDS_ON:
        if fnmatch(folder, pattern):
            return pattern
    sys.exit(f"web/{folder} is in no layer. Add it to STANDS_ON in web/tools/layers.py.")


def layers_below(layer: str) -> set[str]:
    return {lower for base in STANDS_ON[layer] for lower in (base, *layers_below(base))}


def faults_in(name: str) -> list[str]:
    faults = []
    for specifier in SPECIFIER.findall(read(name)):
        imported = resolve(name, specifier)
        own, other = folder_of(name), folder_of(imported)
        if other != own and layer_of(other) not in layers_below(layer_of(own)):
            faults.append(f"web/{name} imports {imported}, but {other} is not below {own}.")
    return faults


if __name__ == "__main__":
    paths = sorted([*WEB.rglob("*.js"), *WEB.rglob("*.ts")])
    found = [fault for path in paths for fault in faults_in(path.relative_to(WEB).as_posix())]
    if found:
        sys.exit("\n".join(found))
