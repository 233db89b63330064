"""Comments, and Javadoc as XML documentation."""

import html
import re
from collections.abc import Mapping
from xml.sax.saxutils import escape, quoteattr

# C# also ends a line at characters that Java takes for text.
_LINE_BREAK = re.compile("[\n\r\x85\u2028\u2029]")
_NOT_XML_TEXT = re.compile("[\x00-\x08\x0a-\x1f\x85\u2028\u2029\ufffe\uffff]")
_INLINE = re.compile(r"\{@(\w+)\s*((?:[^{}]|\{[^{}]*\})*)\}|</?([a-zA-Z][a-zA-Z\d]*)(?:\s[^<>]*)?/?>")
_BLOCK_TAG = re.compile(r"^@(\w+)[ \t]*", re.MULTILINE)
_ELEMENTS = {"code": "c", "tt": "c", "pre": "code", "b": "b", "strong": "b", "i": "i", "em": "i"}
_LAYOUT = {
    "p": "",
    "br": "",
    "ul": "",
    "ol": "",
    "li": "- ",
    "a": "",
    "blockquote": "",
    "h2": "",
    "h3": "",
    "tr": "",
    "td": " ",
    "th": " ",
    "table": "",
}


def _block_lines(text: str) -> list[str]:
    lines = [re.sub(r"^\s*\*+ ?|^\s+", "", line).rstrip() for line in _LINE_BREAK.split(text[2:-2])]
    return "\n".join(lines).strip("\n").split("\n")


def plain_comment(text: str) -> list[str]:
    if text.startswith("//"):
        return ["//" + re.sub("^/+", " ", line).rstrip() for line in _LINE_BREAK.split(text[2:])]
    return [f"// {line}".rstrip() for line in _block_lines(text)]


def _markup(text: str) -> str:
    """Well-formed XML, whatever the HTML was."""
    out, open_elements, position = [], list[str](), 0
    for match in _INLINE.finditer(text):
        out.append(escape(html.unescape(text[position : match.start()])))
        position = match.end()
        tag = (match[3] or "").lower()
        closing = match[0].startswith("</")
        if match[1] == "literal":
            out.append(escape(match[2]))
        elif match[1]:
            out.append(
                f"<c>{escape(match[2].replace('#', '.').lstrip('.') if match[1] != 'code' else match[2])}</c>"
                if match[2]
                else ""
            )
        elif tag in _ELEMENTS and not closing:
            open_elements.append(_ELEMENTS[tag])
            out.append(f"<{_ELEMENTS[tag]}>")
        elif tag in _ELEMENTS:
            out.append(f"</{open_elements.pop()}>" if open_elements else "")
        else:
            out.append(("" if closing else _LAYOUT[tag]) if tag in _LAYOUT else escape(match[0]))
    out += [escape(html.unescape(text[position:])), *(f"</{name}>" for name in reversed(open_elements))]
    return re.sub(r"\n{3,}", "\n\n", "".join(out)).strip()


def _element(name: str, content: str, attribute: str = "") -> list[str]:
    if not content:
        return []
    if "\n" in content or name == "summary":
        return [f"<{name}{attribute}>", *content.split("\n"), f"</{name}>"]
    return [f"<{name}{attribute}>{content}</{name}>"]


def documentation(javadoc: str, parameters: Mapping[str, str]) -> list[str]:
    """`parameters` gives the C# name of each Java parameter."""
    description, *tags = _BLOCK_TAG.split("\n".join(_block_lines(javadoc)))
    lines = ["<inheritdoc/>"] if "{@inheritDoc}" in description else []
    lines += _element("summary", _markup(description))
    remarks = []
    for tag, text in zip(tags[::2], tags[1::2], strict=True):
        subject, rest = [*text.split(maxsplit=1), "", ""][:2]
        if tag == "param" and subject.startswith("<"):
            lines += _element("typeparam", _markup(rest), f" name={quoteattr(subject.strip('<>'))}")
        elif tag == "param":
            lines += _element("param", _markup(rest), f" name={quoteattr(parameters.get(subject, subject))}")
        elif tag == "return":
            lines += _element("returns", _markup(text))
        else:
            remarks.append(f"{'Throws' if tag == 'exception' else tag.capitalize()} {_markup(text)}")
    return [f"/// {_NOT_XML_TEXT.sub(' ', line)}".rstrip() for line in lines + _element("remarks", "\n".join(remarks))]
