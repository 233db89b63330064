import re

import pytest


def test_matching_and_groups():
    found = re.match(r"(?P<word>\w+) (\d+)?(x)?", "héllo 42!")
    assert found.group() == "héllo 42"
    assert found.group("word") == "héllo"
    assert found.groups() == ("héllo", "42", None)
    assert found.groups("-") == ("héllo", "42", "-")
    assert found.group(1, 2) == ("héllo", "42")
    assert found.groupdict() == {"word": "héllo"}
    assert found.span(2) == (6, 8)
    assert found[3] is None
    assert found.start(3) == -1
    assert found.lastindex == 2
    assert found.expand(r"\2\g<word>\n") == "42héllo\n"
    with pytest.raises(IndexError):
        found.group(4)
    assert re.match("b", "ab") is None
    assert re.fullmatch("a|ab", "ab").group() == "ab"


def test_classes_are_unicode():
    assert re.findall(r"\w+", "naïve_x ٣² e\u0301") == ["naïve_x", "٣²", "e"]
    assert re.findall(r"\d", "1٣²") == ["1", "٣"]
    assert re.findall(r"\w+", "naïve", re.ASCII) == ["na", "ve"]
    assert re.split(r"\s", "a\xa0b\x1cc\u200bd") == ["a", "b", "c\u200bd"]
    assert re.sub(r"\b", "|", "é-a 𝐀b") == "|é|-|a| |𝐀b|"
    assert re.findall(r"[^\W\d]+", "ab1é_") == ["ab", "é_"]
    assert re.findall("É", "éÉ", re.I) == ["é", "É"]


def test_anchors_and_lines():
    assert re.sub("^", ">", "a\nb\n", flags=re.M) == ">a\n>b\n>"
    assert re.sub("$", "<", "a\r\nb\n") == "a\r\nb<\n<"
    assert re.sub("(?m)$", "<", "a\r\nb\n") == "a\r<\nb<\n<"
    assert re.search(r"a\Z", "a\n") is None
    assert re.findall(".", "\r\n\x85") == ["\r", "\x85"]
    assert re.findall("(?s:.)b.", "\nb\n\nbc") == ["\nbc"]


def test_syntax_that_java_reads_otherwise():
    assert re.findall("[][&]", "a[&]") == ["[", "&", "]"]
    assert re.findall(r"[a\-z-]", "b-z") == ["-", "z"]
    assert re.findall("a{,2}b|{x}|c{}", "aaab{x}c{}") == ["aab", "{x}", "c{}"]
    assert re.findall(r"(?P<q_1>['\"]).*?(?P=q_1)", "'a' \"b\"") == ["'", '"']
    assert re.findall(r"\0|\101|\v|[\b]", "\0A\v\b\n") == ["\x00", "A", "\x0b", "\x08"]
    assert re.findall("(?x) a [ #] # comment\n \\ b (?#note)", "a# b") == ["a# b"]
    assert re.findall("(?i)a(?-i:b)", "Ab AB") == ["Ab"]
    assert re.escape("a.b c-é_\n") == "a\\.b\\ c\\-é_\\\n"


def test_positions_count_code_points():
    assert re.search("b", "😀😀b").span() == (2, 3)
    assert re.compile("^.").match("😀ab", 1) is None
    assert re.compile(".$").search("😀abc", 1, 3).span() == (2, 3)
    assert re.sub("", "-", "😀a") == "-😀-a-"


def test_empty_matches():
    assert re.sub("x*", "-", "abxd") == "-a-b--d-"
    assert re.findall(r"|\w+", "ab") == ["", "ab", ""]
    assert re.split(r"\b", "a b") == ["", "a", " ", "b", ""]
    assert re.split("(,)|;", ",a;b", maxsplit=2) == ["", ",", "a", None, "b"]

    assert re.match(r"(\b)*", "a").groups() == ("",)


def test_replacing():
    assert re.sub(r"(\w)(\d)?", r"\2$\1\\", "a1b") == "1$a\\$b\\"
    assert re.sub(r"\d+", lambda found: str(int(found.group()) * 2), "a21b4") == "a42b8"
    assert re.subn("a", "b", "aaa", count=2) == ("bba", 2)
    assert re.findall(r"(\w)=(\d)?", "a=1 b=") == [("a", "1"), ("b", "")]
    assert [found.lastgroup for found in re.finditer(r"(?P<n>(\d))|(?P<w>[a-z])", "1a")] == ["n", "w"]


def test_long_repetitions():
    assert re.match("(a|bc)*", "abc" * 20000).end() == 60000


def test_bad_patterns():
    with pytest.raises(re.error):
        re.compile("(a")
    with pytest.raises(re.error):
        re.compile(r"\q")
    with pytest.raises(re.error):
        re.compile("[b-a]")
    with pytest.raises(re.error):
        re.compile("*")
    with pytest.raises(re.error):
        re.sub("a", r"\1", "a")
