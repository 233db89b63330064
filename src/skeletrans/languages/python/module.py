"""A Python source file that has been parsed."""

import ast
import tokenize
import warnings
from dataclasses import dataclass, field
from pathlib import Path

from skeletrans.core.errors import SkeletransError
from skeletrans.core.limits import (
    PYTHON_FRAMES,
    PYTHON_NESTING,
    check_nesting,
    check_source_size,
    on_deep_stack,
    too_deep,
)
from skeletrans.core.units import SourceUnit


@dataclass(eq=False)
class Module:
    name: str
    path: str  # Posix, under the project's root.
    text: str  # Decoded, with \n line ends.
    tree: ast.Module  # Class bodies hold only their live statements.
    in_tests: bool = False
    is_package: bool = False
    body: list[ast.stmt] = field(default_factory=list)  # The live top-level statements.
    unit_of: dict[ast.stmt, SourceUnit] = field(default_factory=dict)
    imports: dict[str, "Module"] = field(default_factory=dict, repr=False)  # By the absolute name that it uses.
    installed: frozenset[str] = frozenset()  # The libraries that the project declares, as they would be imported.
    known: dict[str, object] = field(default_factory=dict, repr=False)  # Globals that the interpreter alone decides.

    def absolute(self, statement: ast.ImportFrom) -> str:
        """The name of the module after `from`, without leading dots."""
        package = self.name.split(".")[: None if self.is_package else -1]
        base = package[: max(len(package) - statement.level + 1, 0)] if statement.level else []
        return ".".join([*base, *filter(None, [statement.module])])

    def imported_names(self) -> set[str]:
        """Every absolute name that an import anywhere in it could mean as a module, with the packages above it."""
        names: set[str] = set()
        for node in ast.walk(self.tree):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                names.update(f"{self.absolute(node)}.{alias.name}".lstrip(".") for alias in node.names)
        return {name.rsplit(".", cut)[0] for name in names for cut in range(name.count(".") + 1)}


def parse_text(text: str, path: str) -> ast.Module:
    def parse() -> ast.Module:
        try:
            tree = ast.parse(text, path)
        except (RecursionError, MemoryError):  # The parser's own stack is full.
            raise too_deep(path, PYTHON_NESTING) from None
        statements: list[ast.AST] = [*tree.body]
        check_nesting(path, statements, ast.iter_child_nodes, PYTHON_NESTING)
        compile(tree, path, "exec", dont_inherit=True)  # The parser alone accepts a stray `return`.
        return tree

    with warnings.catch_warnings(action="ignore"):
        return on_deep_stack(parse, PYTHON_FRAMES)


def parse_file(root: Path, path: str) -> tuple[str, ast.Module]:
    """Its text and its tree. Nothing in it is run."""
    try:
        check_source_size(root / path)
        with tokenize.open(root / path) as file:
            text = file.read()
        tree = parse_text(text, path)
    except OSError as error:
        raise SkeletransError(f"Could not read {path}: {error.strerror}.") from error
    except SyntaxError as error:
        place = f"{path}:{error.lineno}" if error.lineno else path
        raise SkeletransError(f"{place}: this is not valid Python 3: {error.msg.rstrip('.')}.") from error
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise SkeletransError(
            f"{path}:{line}: this is not {error.encoding} text. Declare its encoding in a `# coding:` line."
        ) from error
    except (ValueError, LookupError) as error:
        raise SkeletransError(f"{path} cannot be read as Python: {error}.") from error
    return text, tree
