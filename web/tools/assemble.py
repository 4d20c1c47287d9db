"""Writes the site and the package: python3 assemble.py WASM DIST.

index.html and countout.html are the same shell, with the styles and the start-up script inside.
They differ in where their modules come from.
"""

import base64
import gzip
import hashlib
import json
import re
import shutil
import sys
from pathlib import Path
from urllib.parse import quote

from modules import WEB, module_graph, read

MAIN = "app/main.js"
WORKER = "app/worker.js"
PACKAGE = "countout.js"

MARKER = re.compile(r" *<!-- include (?P<glob>\S+) -->\n|\{\{(?P<blank>\w+)\}\}")
# one-file.js passes exports on by name and by value.
UNFIT_EXPORT = re.compile(r"^export (let|var|default)\b", re.MULTILINE)


def joined(glob: str) -> str:
    return "".join(path.read_text(encoding="utf-8") for path in sorted(WEB.glob(glob)))


def policy_hash(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def page(**blanks: str) -> str:
    """Fills the shell's blanks and includes."""
    start = read("start.js")
    style = joined("styles/*.css") + joined("**/*style.css")  # so that a folder's own rules win
    blanks.update(start=start, start_hash=policy_hash(start))
    blanks.update(style=style, style_hash=policy_hash(style))
    blanks.update(icon=f"data:image/svg+xml,{quote(read('icon.svg'))}")
    return MARKER.sub(
        lambda marker: joined(marker["glob"]) if marker["glob"] else blanks[marker["blank"]],
        read("index.html"),
    )


def site_page(folder: str) -> str:
    """Naming every module lets a browser fetch them all in one round trip."""
    links = (f'<link rel="modulepreload" href="{folder}/{name}">' for name in module_graph(MAIN))
    return page(main=f"{folder}/{MAIN}", modules="\n".join(links), module_sources="'self'")


def one_file_page() -> str:
    """Packs the modules into one element, for one-file.js to unpack and run."""
    modules = module_graph(MAIN, WORKER)
    for name, source in modules.items():
        if found := UNFIT_EXPORT.search(source):
            sys.exit(f"countout.html cannot link {name}, because it has {found[0]!r}")
    packed = base64.b64encode(gzip.compress(json.dumps(modules).encode(), mtime=0)).decode()
    runner = read("app/one-file.js")
    return page(
        main="data:text/javascript,await startPage()",
        modules=f'<script type="text/plain" id="modules">{packed}</script>\n'
        f'<script type="module">{runner}</script>',
        module_sources=f"{policy_hash(runner)} data: blob:",
    )


def main(wasm: Path, dist: Path) -> None:
    modules = module_graph(MAIN, WORKER, PACKAGE)
    # A new version gets new URLs, so that no cache can mix its modules with older ones.
    folder = f"assets/{hashlib.sha256(json.dumps(modules).encode()).hexdigest()[:10]}"
    files = {f"{folder}/{name}": source for name, source in modules.items()}
    files["countout.js"] = f"export * from './{folder}/{PACKAGE}';\n"
    files["countout.d.ts"] = read("api/types.d.ts")
    files["countout.html"] = one_file_page()
    files["index.html"] = site_page(folder)

    shutil.rmtree(dist, ignore_errors=True)
    for name, text in files.items():
        (dist / name).parent.mkdir(parents=True, exist_ok=True)
        (dist / name).write_text(text, encoding="utf-8")
    shutil.copyfile(wasm, dist / "countout.wasm")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
