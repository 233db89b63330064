import glob
import io
import os
import shutil
import sys
import tempfile
from pathlib import Path

import pytest


def test_text_in_memory():
    file = io.StringIO("a😀\r\nb\nc")
    assert file.read(2) == "a😀"
    assert file.tell() == 2
    assert file.readline() == "\r\n"
    assert list(file) == ["b\n", "c"]
    assert file.seek(1) == 1
    assert file.write("XY") == 2
    assert file.getvalue() == "aXY\nb\nc"
    file.truncate()
    assert file.getvalue() == "aXY"
    file.close()
    with pytest.raises(ValueError):
        file.read()
    assert io.StringIO("a\rb\r\nc", newline="").readlines() == ["a\r", "b\r\n", "c"]
    assert io.StringIO("a\rb\r\nc", newline=None).read() == "a\nb\nc"


def test_bytes_in_memory():
    file = io.BytesIO(b"ab\ncd")
    assert file.readline() == b"ab\n"
    assert file.seek(2, os.SEEK_END) == 7
    file.write(b"\xff")
    assert file.getvalue() == b"ab\ncd\x00\x00\xff"
    assert file.read() == b""


def test_files_on_disk():
    with tempfile.TemporaryDirectory() as folder:
        path = os.path.join(folder, "a.txt")
        with open(path, "w", encoding="utf-16") as file:
            file.write("é\r\n")
            file.writelines(["b\n", "c"])
            with pytest.raises(io.UnsupportedOperation):
                file.read()
        with open(path, "rb") as raw:
            assert raw.read() == b"\xff\xfe\xe9\x00\r\x00\n\x00b\x00\n\x00c\x00"
        with open(path, encoding="utf-16") as file:
            assert next(file) == "é\n"
            assert file.readlines() == ["b\n", "c"]
        with open(path) as file:
            with pytest.raises(UnicodeDecodeError):
                file.read()
        with open(path, "w+") as file:
            file.write("one\ntwo\n")
            file.seek(0)
            assert file.readline() == "one\n"
            assert file.tell() == 4
        with open(path, "a") as file:
            file.write("!")
        assert os.path.getsize(path) == 9
        with pytest.raises(FileExistsError):
            open(path, "x")
        with pytest.raises(IsADirectoryError):
            open(folder)
    assert not os.path.exists(folder)
    with pytest.raises(FileNotFoundError):
        open(path)


def test_the_message_of_a_missing_file():
    with pytest.raises(OSError) as caught:
        open("no/such.txt")
    assert str(caught.value) == "[Errno 2] No such file or directory: 'no/such.txt'"


def test_a_temporary_file_by_its_descriptor():
    descriptor, path = tempfile.mkstemp(suffix=".txt")
    os.write(descriptor, b"a")
    with os.fdopen(descriptor, "w") as file:
        file.write("é")
    assert Path(path).read_text() == "aé"
    os.remove(path)
    with pytest.raises(OSError):
        os.close(descriptor)


def test_names_of_paths():
    assert os.path.commonprefix(["a/😀", "a/😁"]) == "a/"  # noqa: RUF071
    assert os.path.join("a", "/b", "c/", "") == "/b/c/"
    assert os.path.split("/a//b") == ("/a", "b")
    assert os.path.dirname("//a") == "//"
    assert os.path.splitext("a.b/.c.d") == ("a.b/.c", ".d")
    assert os.path.splitext("..c") == ("..c", "")
    assert os.path.normpath("../a/./b/../../..//c/") == "../../c"
    assert os.path.normpath("/../a") == "/a"
    assert os.path.relpath("/a/b", "/a/c/d") == "../../b"
    assert os.path.isabs(os.path.abspath("x"))


def test_folders():
    top = tempfile.mkdtemp()
    os.makedirs(os.path.join(top, "a", "b"))
    with pytest.raises(FileExistsError):
        os.makedirs(os.path.join(top, "a"))
    Path(top, "a", "x.txt").write_text("é")
    Path(top, "a", ".y.txt").touch()
    assert sorted(os.listdir(os.path.join(top, "a"))) == [".y.txt", "b", "x.txt"]
    assert [(os.path.relpath(folder, top), inner, len(files)) for folder, inner, files in os.walk(top)] == [
        (".", ["a"], 0),
        ("a", ["b"], 2),
        ("a/b", [], 0),
    ]
    assert [os.path.basename(path) for path in glob.glob(top + "/*/*.t[w-y]t")] == ["x.txt"]
    assert sorted(path.name for path in Path(top).rglob("*.txt")) == [".y.txt", "x.txt"]
    assert (Path(top) / "a" / "x.txt").read_bytes() == b"\xc3\xa9"
    with pytest.raises(OSError):
        os.rmdir(top)
    shutil.rmtree(top)
    with pytest.raises(FileNotFoundError):
        os.listdir(top)


def test_pathlib():
    path = Path("a/./b") / "c.tar.gz"
    assert str(path) == "a/b/c.tar.gz"
    assert [path.name, path.stem, path.suffix] == ["c.tar.gz", "c.tar", ".gz"]
    assert path.parts == ("a", "b", "c.tar.gz")
    assert str(path.with_suffix(".x").relative_to("a")) == "b/c.tar.x"
    assert str(Path("a").parent) == "."
    assert path.parents[1] == Path("a")


def test_the_process():
    out, sys.stdout = sys.stdout, io.StringIO()
    print("a", 1)
    written, sys.stdout = sys.stdout.getvalue(), out
    assert written == "a 1\n"
    os.environ["SHOP_NAME"] = "corner"
    assert os.path.expandvars("${SHOP_NAME} $NO_SUCH_NAME") == "corner $NO_SUCH_NAME"
    assert os.getenv("NO_SUCH_NAME", "none") == "none"
    assert sys.maxsize == 9223372036854775807
    with pytest.raises(SystemExit):
        sys.exit(2)
