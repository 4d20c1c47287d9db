"""Writes the wasm as a JavaScript module: python3 embed.py WASM MODULE.

A module needs no file to be found at run time, so it works under any bundler and from disk.
Hexadecimal keeps bytes apart, so it gzips a sixth smaller than base64.
"""

import sys
from pathlib import Path


def main(wasm: Path, module: Path) -> None:
    module.write_text(
        "// countout.wasm, written here by web/tools/embed.py.\n"
        f"export const WASM_HEX = '{wasm.read_bytes().hex()}';\n",
        encoding="utf-8",
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
