"""Fails if a file under web/ imports code or types from a folder that is not below its own."""

import posixpath
import re
import sys
from fnmatch import fnmatch

from modules import WEB, read, resolve

# From the bottom up. Folders that match one pattern, such as two games, may not import each other.
LAYERS = [
    "api",
    ".",
    "lib",
    "ui",
    "picture",
    "panels",
    "stage",
    "count-off",
    "games/shared",
    "games/*",
    "games",
    "pick",
    "judge",
    "app",
]

# An import of any kind: a statement, an @import in a comment, or import() in a type.
SPECIFIER = re.compile(r"(?:from |import |import\()'(\.[^']*)'")


def folder_of(name: str) -> str:
    """A folder's own subfolders count as part of it, unless they are layers themselves."""
    parts = posixpath.dirname(name).split("/")
    depth = 2 if f"{parts[0]}/*" in LAYERS else 1
    return "/".join(parts[:depth]) or "."


def height_of(folder: str) -> int:
    for height, pattern in enumerate(LAYERS):
        if fnmatch(folder, pattern):
            return height
    sys.exit(f"web/{folder} is in no layer. Add it to LAYERS in web/tools/layers.py.")


def faults_in(name: str) -> list[str]:
    faults = []
    for specifier in SPECIFIER.findall(read(name)):
        imported = resolve(name, specifier)
        own, other = folder_of(name), folder_of(imported)
        if other != own and height_of(other) >= height_of(own):
            faults.append(f"web/{name} imports {imported}, but {other} is not below {own}.")
    return faults


if __name__ == "__main__":
    paths = sorted([*WEB.rglob("*.js"), *WEB.rglob("*.ts")])
    found = [fault for path in paths for fault in faults_in(path.relative_to(WEB).as_posix())]
    if found:
        sys.exit("\n".join(found))
