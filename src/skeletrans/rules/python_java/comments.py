"""The source's comments and docstrings, as Java's."""

import ast
import html
import io
import re
import tokenize
from functools import lru_cache

from skeletrans.languages.java.targeting.stubs import comment_lines
from skeletrans.languages.python.project import Module

_FOR_TOOLS = re.compile(r"#\s*(!|-\*-|type:|noqa|pragma|pylint|fmt:|mypy:|nosec|(en)?coding[:=])")


@lru_cache(maxsize=64)
def _by_line(module: Module) -> dict[int, str]:
    """A blank line is there as an empty comment."""
    found = {}
    for token in tokenize.generate_tokens(io.StringIO(module.text).readline):
        if token.type == tokenize.COMMENT and not _FOR_TOOLS.match(token.string):
            found[token.start[0]] = token.string.lstrip("#:").removeprefix(" ") or " "
        elif token.type == tokenize.NL and not token.line.strip():
            found[token.start[0]] = ""
    return found


@lru_cache(maxsize=64)
def _lines(module: Module) -> list[str]:
    return module.text.split("\n")


def comments_between(module: Module, after: int, through: int) -> list[str]:
    lines: list[str] = []
    for number in range(after + 1, through + 1):
        if text := _by_line(module).get(number):
            lines += comment_lines(text)
        elif text == "" and lines[-1:] != [""]:
            lines.append("")
    return lines


def comments_above(module: Module, node: ast.AST) -> list[str]:
    """With the one that follows a statement of a single line."""
    last = getattr(node, "lineno", -1)
    first = min([last, *(each.lineno for each in getattr(node, "decorator_list", ()))])
    source = _lines(module)
    while first > 1 and source[first - 2].lstrip().startswith("#"):
        first -= 1
    return [each for each in comments_between(module, first - 1, last) if each] if first > 0 else []


def javadoc(node: ast.FunctionDef | ast.ClassDef | ast.Module) -> list[str]:
    if not (text := ast.get_docstring(node)) or not text.strip():
        return []
    safe = html.escape(text.strip(), quote=False).replace("*/", "*&#47;").replace("\\", "&#92;").replace("@", "&#64;")
    lines = [each.removeprefix("//").removeprefix(" ") for each in comment_lines(safe)]
    if len(lines) == 1 and len(lines[0]) < 100:
        return [f"/** {lines[0]} */"]
    return ["/**", *(f" * {each}".rstrip() for each in lines), " */"]
