"""Writes the site: python3 assemble.py WASM DIST."""

import re
import shutil
import sys
from pathlib import Path

from single_file import single_file

WEB = Path(__file__).resolve().parent.parent

# Comments on lines of their own, and indentation. No string in the source spans lines.
COMMENT = re.compile(r"^[ ]*(?:/\*(?:(?!\*/).)*\*/|//[^\n]*)$", re.MULTILINE | re.DOTALL)
INCLUDE = re.compile(r"<!-- include (\S+) -->\n")
INDENT = re.compile(r"^[ ]+", re.MULTILINE)


def lighten(source: str) -> str:
    """Drops comments but keeps their lines, so that a stack trace still matches the source."""
    return INDENT.sub("", COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), source))


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def included(marker: re.Match[str]) -> str:
    return "".join(read(path) for path in sorted(WEB.glob(marker[1])))


def style_sheets() -> list[Path]:
    """The shared sheets come first, so that a folder's own rules win."""
    return sorted(WEB.glob("styles/*.css")) + sorted(WEB.rglob("style.css"))


def main(wasm: Path, dist: Path) -> None:
    site = {path.relative_to(WEB).as_posix(): lighten(read(path)) for path in WEB.rglob("*.js")}
    site["style.css"] = "".join(lighten(read(path)) for path in style_sheets())
    site["icon.svg"] = read(WEB / "icon.svg")
    site["countout.d.ts"] = read(WEB / "api/types.d.ts")
    site["index.html"] = INDENT.sub("", INCLUDE.sub(included, read(WEB / "index.html")))
    site["countout.html"] = single_file(site)

    shutil.rmtree(dist, ignore_errors=True)
    for name, text in site.items():
        (dist / name).parent.mkdir(parents=True, exist_ok=True)
        (dist / name).write_text(text, encoding="utf-8")
    shutil.copyfile(wasm, dist / "countout.wasm")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
