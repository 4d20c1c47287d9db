"""Joins modules into one script, which a page can hold and can hand to a worker.

As separate files they would not load from disk, and a browser asks a server for only 100 at a time.
Each module becomes a function. Its import and export lines change, its comment lines and its
indentation are left out, and nothing else is touched.
"""

import re
import sys

from declarations import declared_names
from modules import resolve
from tokens import tokens

# Runs a module once, after all that it imports. web/start.js and app/job.js call it.
PRELUDE = """'use strict';
const modules = {};
const exportsOf = {};
globalThis.importModule = (name) => (exportsOf[name] ??= modules[name]());
"""

FROM = r" from '(?P<specifier>[^']*)';$"
IMPORT_ALL = re.compile(r"^import \* as (?P<names>\w+)" + FROM, re.MULTILINE)
IMPORT_SOME = re.compile(r"^import (?P<names>\{[^}]*\})" + FROM, re.MULTILINE)
EXPORT_FROM = re.compile(r"^export \{ (?P<name>\w+) \}" + FROM, re.MULTILINE)
# Exports are passed on by value, so `let` is left out.
EXPORT = re.compile(
    r"^export (?=(?P<kind>const|class|(?:async )?function\*?) (?P<name>[\w$]+))", re.MULTILINE
)
# Any other import or export, and the text that would end a script element or swallow its end.
# HTML reads a tag in any letter case.
UNFIT = re.compile(r"^(?:import|export)\b.*|(?i:</script)|<!--", re.MULTILINE)


def without_comment_lines(source: str) -> str:
    """A comment that shares a line with code stays, so no two lines of code are ever joined."""
    kept = []
    at = 0
    for comment in (token for token in tokens(source) if token.is_comment):
        line_start = source.rfind("\n", 0, comment.start) + 1
        if not source[line_start:comment.start].strip() and source.startswith("\n", comment.end):
            kept.append(source[at:line_start])
            at = comment.end + 1
    return "".join([*kept, source[at:]])


def unindented(source: str) -> str:
    """Only the space between tokens goes, so the text of a template literal stays as it is."""
    kept = []
    at = 0
    for token in tokens(source):
        kept += [re.sub(r"\n\s+", "\n", source[at:token.start]), token.text]
        at = token.end
    return "".join([*kept, source[at:]])


def as_function(name: str, source: str) -> str:
    exported = []

    def exports_of(statement: re.Match[str]) -> str:
        return f"await importModule('{resolve(name, statement['specifier'])}')"

    def replace_import(statement: re.Match[str]) -> str:
        names = re.sub(r"(?<=\w) as ", ": ", statement["names"])
        return f"const {names} = {exports_of(statement)};"

    def replace_export_from(statement: re.Match[str]) -> str:
        exported.append(f"{statement['name']}: ({exports_of(statement)}).{statement['name']}")
        return ""

    def replace_export(statement: re.Match[str]) -> str:
        names = [statement["name"]]
        if statement["kind"] == "const":
            names = declared_names(statement.string, statement.start("name"))
        exported.extend(names)
        return "" if names else statement[0]  # left for UNFIT to find

    body = IMPORT_ALL.sub(replace_import, source)
    body = IMPORT_SOME.sub(replace_import, body)
    body = EXPORT_FROM.sub(replace_export_from, body)
    body = EXPORT.sub(replace_export, body)
    if unfit := UNFIT.search(body):
        sys.exit(f"web/{name} cannot be bundled into the page, because it has {unfit[0]!r}")
    return f"modules['{name}'] = async () => {{\n{body}return {{ {', '.join(exported)} }};\n}};\n"


def bundle(sources: dict[str, str]) -> str:
    functions = [as_function(name, without_comment_lines(text)) for name, text in sources.items()]
    return "\n".join([PRELUDE, *map(unindented, functions)])
