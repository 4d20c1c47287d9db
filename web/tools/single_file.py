"""Folds the built site into one page that works from disk.

From file:// a browser refuses module files, fetch and worker files, but it takes data: URLs. The
page finds its modules through an import map. A worker has none, so its modules are nested.
"""

import base64
import hashlib
import json
import posixpath
import re
from typing import Callable

IMPORT = re.compile(r"(?<=from ')\.[^']*(?=';)")
NEW_WORKER = "new Worker(new URL('./worker.js', import.meta.url), { type: 'module' })"


def data_url(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"


def csp_hash(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def replace_once(text: str, old: str, new: str) -> str:
    if text.count(old) != 1:
        raise ValueError(f"expected exactly one {old!r}")
    return text.replace(old, new)


def module_url(site: dict[str, str], name: str, specifier_for: Callable[[str], str]) -> str:
    def relink(match: re.Match[str]) -> str:
        return specifier_for(posixpath.normpath(posixpath.join(posixpath.dirname(name), match[0])))

    return data_url("text/javascript", IMPORT.sub(relink, site[name]).encode())


def nested_url(site: dict[str, str], name: str) -> str:
    return module_url(site, name, lambda imported: nested_url(site, imported))


def import_map(built: dict[str, str]) -> str:
    site = dict(built)

    # Chromium refuses a module worker from a Blob, so a classic one imports the module.
    starter = json.dumps(f"import('{nested_url(site, 'app/worker.js')}')")
    worker = f"new Worker(URL.createObjectURL(new Blob([{starter}], {{type: 'text/javascript'}})))"
    site["app/platform.js"] = replace_once(site["app/platform.js"], NEW_WORKER, worker)

    modules = sorted(name for name in site if name.endswith(".js"))
    return json.dumps({"imports": {name: module_url(site, name, str) for name in modules}})


def single_file(site: dict[str, str]) -> str:
    imports = import_map(site)
    script = "import 'app/main.js';"
    style = site["style.css"]
    icon = data_url("image/svg+xml", site["icon.svg"].encode())
    changes = {
        "script-src 'self'": f"script-src {csp_hash(imports)} {csp_hash(script)} data:",
        "style-src 'self'": f"style-src {csp_hash(style)}",
        "img-src 'self'": "img-src data:",
        "connect-src 'self'": "connect-src data:",
        "worker-src 'self'": "worker-src blob: data:",
        'href="icon.svg"': f'href="{icon}"',
        '<link rel="stylesheet" href="style.css">': f"<style>{style}</style>",
        '<p id="offline">': '<p id="offline" hidden>',
        '<script src="start.js" defer></script>': (
            f'<script type="importmap">{imports}</script><script type="module">{script}</script>'
        ),
    }
    page = site["index.html"]
    for old, new in changes.items():
        page = replace_once(page, old, new)
    return page
