import html
import keyword
import shlex
import string
import textwrap
import unicodedata
from urllib import parse

import pytest


def test_string():
    assert (
        string.printable
        == "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~ \t\n\r\x0b\x0c"
    )
    assert string.Template("$a ${b}c $$").substitute(a=1, b="$") == "1 $c $"
    assert string.Template("$a $b $").safe_substitute({"a": "x"}) == "x $b $"
    with pytest.raises(KeyError):
        string.Template("$a").substitute({"b": 1})


def test_words():
    assert string.capwords(" it's  aB ") == "It's Ab"
    assert [keyword.iskeyword(word) for word in ("lambda", "print")] == [True, False]
    assert shlex.split("""a\\ b 'c\\'"d\\"\\e" '' """) == ["a b", 'c\\d"\\e', ""]
    assert shlex.join(["a.txt", "it's", ""]) == "a.txt 'it'\"'\"'s' ''"
    with pytest.raises(ValueError):
        shlex.split("'a")


def test_wrapping():
    text = "A well-known fact--or so\tthey say:  supercalifragilistic words break."
    assert textwrap.wrap(text, 12) == [
        "A well-known",
        "fact--or so",
        "they say:  s",
        "upercalifrag",
        "ilistic",
        "words break.",
    ]
    assert (
        textwrap.fill(text, 14, initial_indent="* ", subsequent_indent="  ", break_long_words=False)
        == "* A well-known\n  fact--or so\n  they say:\n  supercalifragilistic\n  words break."
    )
    assert textwrap.wrap("  ", 5) == []
    assert textwrap.dedent("    a\n  \n      b\n   c") == " a\n\n   b\nc"
    assert textwrap.indent("a\r\n\nb\n", "> ") == "> a\r\n\n> b\n"


def test_unicodedata():
    assert unicodedata.normalize("NFKD", "éﬁ").encode("ascii", "ignore") == b"efi"
    assert [unicodedata.category(each) for each in "aA1 _€\u0301\n»"] == [
        "Ll",
        "Lu",
        "Nd",
        "Zs",
        "Pc",
        "Sc",
        "Mn",
        "Cc",
        "Pf",
    ]
    assert [unicodedata.combining(each) for each in "a\u0301\u0327\u093e\u05b4"] == [0, 230, 202, 0, 14]
    assert [unicodedata.name("é"), unicodedata.name("中"), unicodedata.name("\n", "?")] == [
        "LATIN SMALL LETTER E WITH ACUTE",
        "CJK UNIFIED IDEOGRAPH-4E2D",
        "?",
    ]


def test_html():
    assert html.escape("<a href='x'>&\"") == "&lt;a href=&#x27;x&#x27;&gt;&amp;&quot;"
    assert html.unescape("&lt;&eacute;&mdash;&#x1F600;&#150;&copy 1 &ampx AT&T") == "<é—😀–© 1 &x AT&T"


def test_quoting():
    assert parse.quote("a b/é~+") == "a%20b/%C3%A9~%2B"
    assert parse.quote_plus("a b/+") == "a+b%2F%2B"
    assert parse.unquote("%C3%A9%ff%2+") == "é�%2+"
    assert parse.urlencode({"a b": 1, "c": "é"}) == "a+b=1&c=%C3%A9"
    assert parse.urlencode([("a", [1, 2])], doseq=True) == "a=1&a=2"
    assert parse.parse_qs("a=1&b=&a=x+y&c") == {"a": ["1", "x y"]}
    assert parse.parse_qsl("b=&c", keep_blank_values=True) == [("b", ""), ("c", "")]


def test_urls():
    parts = parse.urlparse("HTTP://u:p@Shop.example:80/a;b/c;d?e#f")
    assert (
        repr(parts)
        == "ParseResult(scheme='http', netloc='u:p@Shop.example:80', path='/a;b/c', params='d', query='e', fragment='f')"
    )
    assert [parts.username, parts.password, parts.hostname] == ["u", "p", "shop.example"]
    assert parts.port == 80
    assert parts._replace(query="").geturl() == "http://u:p@Shop.example:80/a;b/c;d#f"
    assert list(parse.urlsplit("a/b;c?d")) == ["", "", "a/b;c", "d", ""]
    assert parse.urlunparse(("file", "", "/a", "", "", "")) == "file:///a"
    assert [
        parse.urljoin("http://a.example/b/c?q", url) for url in ("d", "../../d", "/d/.", "#f", "//e.example", "..")
    ] == [
        "http://a.example/b/d",
        "http://a.example/d",
        "http://a.example/d/",
        "http://a.example/b/c?q#f",
        "http://e.example",
        "http://a.example/",
    ]
