"""Writes the wasm as a JavaScript module: python3 embed.py WASM MODULE.

A module needs no file to be found at run time, so it works under any bundler and from disk.
The wasm is gzipped first, because a server's gzip does badly on base64.
"""

import base64
import gzip
import sys
from pathlib import Path


def main(wasm: Path, module: Path) -> None:
    packed = base64.b64encode(gzip.compress(wasm.read_bytes(), mtime=0)).decode()
    module.write_text(
        "// countout.wasm, written here by web/tools/embed.py.\n"
        f"export const PACKED_WASM = '{packed}';\n",
        encoding="utf-8",
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
