import pytest


def test_positions_count_code_points():
    text = "a😀b😀c"
    assert (len(text), text[1], text[-2], text[1:4], text[::-2]) == (5, "😀", "😀", "😀b😀", "cba")
    assert (text.find("b"), text.rfind("😀"), text.index("c"), text.count("😀", 2)) == (2, 3, 4, 1)
    assert text.center(8, "*") == "*a😀b😀c**"
    assert sorted(["😀", "\uffff", "a"]) == ["a", "\uffff", "😀"]


def test_splitting():
    assert " a  b\tc\n".split() == ["a", "b", "c"]
    assert "a,,b,".split(",") == ["a", "", "b", ""]
    assert "a b c".split(None, 1) == ["a", "b c"]
    assert "a.b.c".rsplit(".", maxsplit=1) == ["a.b", "c"]
    assert "a\r\nb\n\nc".splitlines() == ["a", "b", "", "c"]
    key, sign, value = "k=v=w".partition("=")
    assert [key, sign, value] == ["k", "=", "v=w"]


def test_case_and_classes():
    assert "it's ßig".title() == "It'S Ssig"
    assert ("hELLO".capitalize(), "aB".swapcase(), "Straße".casefold()) == ("Hello", "Ab", "strasse")
    assert ["²".isdigit(), "²".isdecimal(), "".isalpha(), "a1".islower(), "_a".isidentifier()] == [
        True,
        False,
        False,
        True,
        True,
    ]


def test_affixes():
    assert "report.txt".endswith((".md", ".txt"))
    assert "xxhixx".strip("x") + "\xa0a ".strip() + "v1".removeprefix("v") == "hia1"
    assert "-42".zfill(6) == "-00042"
    assert "abc".translate(str.maketrans("ab", "xy", "c")) == "xy"
    assert "abc".translate({97: "AA", 98: None}) == "AAc"


def test_formatting():
    assert "%5.1f%% of %-4s|%03d|%#x|%r" % (12.345, "it", 7, 255, "q") == " 12.3% of it  |007|0xff|'q'"
    assert "%(n)d %(s)s" % {"n": 1, "s": None} == "1 None"
    assert "{1}{0!r:>5}{name[0]}".format("a", 2, name=[True]) == "2  'a'True"
    assert format(1234567.891, "_.2f") + format(10, "08b") + f"{0.5:.0%}" == "1_234_567.890000101050%"


def test_reprs():
    assert (
        repr([1, 2.0, "it's", None, (True,), {"k": b"\x00"}]) == """[1, 2.0, "it's", None, (True,), {'k': b'\\x00'}]"""
    )
    assert ascii("é") + f"{'é'!a}" == "'\\xe9''\\xe9'"
    assert [str(1e16), str(2e-3), str(1e23), str(-0.0)] == ["1e+16", "0.002", "1e+23", "-0.0"]


def test_bytes():
    data = "hé".encode()
    assert (data, len(data), data[1], data[1:], data.hex()) == (b"h\xc3\xa9", 3, 195, b"\xc3\xa9", "68c3a9")
    assert b"-".join(b" a b ".split()).upper() == b"A-B"
    assert list(bytes([1, 2]) + bytes(1)) == [1, 2, 0]
    assert (258).to_bytes(2, "little") == b"\x02\x01"
    assert int.from_bytes(b"\xff" * 9, "big") == 2**72 - 1
    with pytest.raises(UnicodeDecodeError):
        data[:2].decode("utf-8")


def test_bytearray():
    buffer = bytearray(b"ab")
    buffer.append(99)
    buffer += b"de"
    buffer[0] |= 2
    del buffer[1:3]
    assert buffer == b"cde"
    assert repr(buffer[1:]) == "bytearray(b'de')"
    with pytest.raises(ValueError, match="range"):
        buffer.append(256)


def test_indexing_a_long_text_takes_constant_time():
    wide, astral = "中a" * 150_000, "😀a" * 150_000
    assert sum(wide[index] == astral[index] for index in range(len(astral))) == 150_000
