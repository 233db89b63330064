"""Names, literals, comments and templates."""

from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skeletrans.languages.csharp.outline import outline
from skeletrans.rules.java_csharp.bodies.templates import fill
from skeletrans.rules.java_csharp.comments import documentation, plain_comment
from skeletrans.rules.java_csharp.spelling import camel, pascal, quoted
from skeletrans.rules.java_csharp.target import Code, Precedence

seeded = settings(derandomize=True, max_examples=200, deadline=None, database=None)
MARKUP = [
    "<p>",
    "</b>",
    "<b>",
    "<pre>",
    "{@code a<b}",
    "{@link X#y}",
    "{@code",
    "&amp;",
    "&#0;",
    "&#10;",
    "&",
    "<",
    "\n",
    "\u2028",
]
javadoc = st.lists(
    st.sampled_from([*MARKUP, "\n@param x ", "\n@param <T> ", "\n@return ", "\n@see "]) | st.text(max_size=4)
)


@pytest.mark.parametrize(
    ("java", "type_name", "local"),
    [
        ("maxSize", "MaxSize", "maxSize"),
        ("MAX_SIZE", "MaxSize", "maxSize"),
        ("this$name", "ThisName", "thisName"),
        ("_1", "_1", "_1"),
    ],
)
def test_names(java, type_name, local):
    assert (pascal(java), camel(java)) == (type_name, local)


@seeded
@given(st.text())
def test_any_text_is_one_literal(text):
    assert outline(f"class A {{ string s = {quoted(text)}; }}").well_formed
    assert len(quoted(text).splitlines()) == 1


@seeded
@given(javadoc.map("".join))
def test_any_javadoc_is_well_formed_xml_inside_a_comment(text):
    lines = documentation(f"/** {text} */", {})
    assert all(line.startswith("///") and not set(line) & set("\r\n\x85\u2028\u2029") for line in lines)
    assert ElementTree.fromstring("<doc>" + "\n".join(line[3:] for line in lines) + "</doc>").tag == "doc"


def test_a_line_separator_cannot_end_a_comment():
    assert plain_comment("// one\u2028Evil();") == ["// one", "//Evil();"]


def test_javadoc_becomes_xml_documentation():
    text = "/**\n * Adds {@code a < b}.\n * @param in the amount\n * @return the total\n */"
    assert documentation(text, {"in": "amount"}) == [
        "/// <summary>",
        "/// Adds <c>a &lt; b</c>.",
        "/// </summary>",
        '/// <param name="amount">the amount</param>',
        "/// <returns>the total</returns>",
    ]


@pytest.mark.parametrize(
    ("template", "text", "precedence"),
    [
        ("{this}.Count", "(a + b).Count", Precedence.PRIMARY),
        ("F({this}, 1)", "F(a + b, 1)", Precedence.PRIMARY),
        ("{this} * 2 == 0", "(a + b) * 2 == 0", Precedence.EQUALITY),
        ("(int)F<A, B>({this}, {args})", "(int)F<A, B>(a + b)", Precedence.UNARY),
    ],
)
def test_templates_get_just_the_parentheses_they_need(template, text, precedence):
    values = {"this": Code("a + b", Precedence.ADDITIVE), "args": Code("")}
    assert fill(template, values.get) == Code(text, precedence)
