"""Writes the page and the package: python3 assemble.py WASM DIST."""

import base64
import hashlib
import json
import re
import shutil
import sys
from html import escape
from pathlib import Path
from urllib.parse import quote

from bundle import bundle
from modules import WEB, module_graph, read

MAIN = "app/main.js"
WORKER = "app/worker.js"
PACKAGE = "countout.js"

MARKER = re.compile(r" *<!-- include (?P<glob>\S+) -->\n|\{\{(?P<blank>\w+)\}\}")
NAMING = re.compile(r"^  name: '(?P<name>\w+)',\n  title: '(?P<title>[^']*)',$", re.MULTILINE)


def joined(glob: str, modules: dict[str, str]) -> str:
    """The files that match, but for those of a game that the page does not import."""
    paths = sorted(WEB.glob(glob))
    unused = [game for game in WEB.glob("games/*/") if not has_module_in(game, modules)]
    kept = [path for path in paths if not any(game in path.parents for game in unused)]
    return "".join(named(path) for path in kept)


def named(path: Path) -> str:
    """A view's markup takes the name and the title from its index.js, so they are given once."""
    text = path.read_text(encoding="utf-8")
    if "{{name}}" not in text:
        return text
    folder = path.parent.parent if path.parent.name == "view" else path.parent
    index = folder / "index.js"
    naming = NAMING.search(index.read_text(encoding="utf-8"))
    if not naming:
        sys.exit(f"{index} must give its view's name, and on the next line its title.")
    return text.replace("{{name}}", naming["name"]).replace("{{title}}", escape(naming["title"]))


def has_module_in(folder: Path, modules: dict[str, str]) -> bool:
    return any(folder in (WEB / name).parents for name in modules)


def bare_css(sheets: str) -> str:
    """Without comments and indentation, which a visitor on a slow line would wait for."""
    return re.sub(r"/\*.*?\*/|^\s+", "", sheets, flags=re.DOTALL | re.MULTILINE)


def policy_hash(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def page() -> str:
    """Fills the blanks and includes of index.html, so that the page is one file."""
    modules = module_graph(MAIN, WORKER)
    parts = {
        # A folder's own rules come last, and so win.
        "style": bare_css(joined("styles/*.css", modules) + joined("**/*style.css", modules)),
        "start": read("start.js"),
        "modules": bundle(modules),
    }
    hashes = {f"{name}_hash": policy_hash(text) for name, text in parts.items()}
    blanks = {**parts, **hashes, "icon": f"data:image/svg+xml,{quote(read('icon.svg'))}"}

    def fill(marker: re.Match[str]) -> str:
        return joined(marker["glob"], modules) if marker["glob"] else blanks[marker["blank"]]

    filled = MARKER.sub(fill, read("index.html"))
    names = re.findall(r'<section id="(\w+)"', filled)
    if len(set(names)) < len(names):
        sys.exit(f"Two views have the same name: {', '.join(names)}.")
    return filled


def main(wasm: Path, dist: Path) -> None:
    modules = module_graph(PACKAGE)
    # A new version gets new URLs, so that no cache can mix its modules with older ones.
    folder = f"assets/{hashlib.sha256(json.dumps(modules).encode()).hexdigest()[:10]}"
    files = {f"{folder}/{name}": source for name, source in modules.items()}
    files["countout.js"] = f"export * from './{folder}/{PACKAGE}';\n"
    files["countout.d.ts"] = read("api/types.d.ts")
    files["index.html"] = files["countout.html"] = page()

    shutil.rmtree(dist, ignore_errors=True)
    for name, text in files.items():
        (dist / name).parent.mkdir(parents=True, exist_ok=True)
        (dist / name).write_text(text, encoding="utf-8")
    shutil.copyfile(wasm, dist / "countout.wasm")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
