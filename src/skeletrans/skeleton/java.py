"""The Java skeleton of a Java project: the same files, with trivial bodies outside the tests."""

import codecs
import re
import shutil
from pathlib import Path

from tree_sitter import Parser

from skeletrans.core.errors import SkeletransError
from skeletrans.core.source import project_files
from skeletrans.languages.java.plain_folder import is_test
from skeletrans.skeleton.java_build_files import declared_encoding, self_contained_build
from skeletrans.skeleton.java_stubs import JAVA, UnreadableSyntax, stub_bodies

_TEST_IMPORT = re.compile(rb"import\s+(?:static\s+)?((?:org\.)?junit\.)")


def write_java_skeleton(root: Path, out: Path) -> None:
    """Nothing is written unless every file can be read. `out` must not overlap `root`."""
    root = root.resolve()
    names = list(project_files(root))
    if not any(name.endswith(".java") for name in names):
        raise SkeletransError(f"{root} holds no Java source files.")
    contents = self_contained_build(root)
    encoding = _codec(declared_encoding(root, contents))
    parser = Parser(JAVA)
    for name in names:
        if name.endswith(".java") and (root / name).is_file():
            contents[name] = _skeleton_of(name, (root / name).read_bytes(), encoding, parser)
    for folder in {name.rpartition("/")[0] for name in (*names, *contents)}:
        (out / folder).mkdir(parents=True, exist_ok=True)
    for name in dict.fromkeys((*names, *contents)):
        target = out / name
        if target.is_symlink():  # From an earlier run: writing through it could reach the source.
            target.unlink()
        if name in contents:
            target.write_bytes(contents[name])
        else:
            target.unlink(missing_ok=True)
            shutil.copy(root / name, target, follow_symlinks=False)


def _codec(encoding: str) -> str:
    try:
        return codecs.lookup(encoding).name
    except LookupError as error:
        raise SkeletransError(f"The build declares an unknown encoding, {encoding}.") from error


def _skeleton_of(name: str, source: bytes, encoding: str, parser: Parser) -> bytes:
    if "src/main/resources/" in name or is_test(Path(name), map(bytes.decode, _TEST_IMPORT.findall(source))):
        return source
    try:
        if encoding == "utf-8":
            return stub_bodies(source, parser)
        return stub_bodies(source.decode(encoding).encode(), parser).decode().encode(encoding)
    except UnicodeDecodeError as error:
        raise SkeletransError(f"{name} is not in the declared encoding, {encoding}: {error.reason}.") from error
    except UnreadableSyntax as error:
        raise SkeletransError(f"{name}:{error.line}: this syntax cannot be read.") from error
