"""The three-way merge, case by case."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skeletrans.languages.targets import TARGETS
from skeletrans.merge.lines import merge_lines
from skeletrans.merge.project import Policy, merge

CSHARP = TARGETS["csharp"]
CART = """namespace Shop;

using System;

public class Cart
{
    private int count, limit = 3;

    public int Size { get => count; set => count = value; }

    /// <summary>Adds.</summary>
    public int Add(int n)
    {
        count += n;
        Log("a b");
        return count;
    }

    public void Clear()
    {
        throw new NotImplementedException("Not translated yet.");
    }
}
"""
ADD = CART[CART.index("\n\n    /// <summary>") : CART.index("\n\n    public void Clear")]
STUB = 'throw new NotImplementedException("Not translated yet.");'
POLICY = Policy()


def changed(*pairs, text=CART):
    for old, new in pairs:
        assert old in text
        text = text.replace(old, new, 1)
    return text


def merged(ours, theirs, policy=POLICY, base=CART):
    sides = ({"Cart.cs": side} if isinstance(side, str) else side for side in (base, ours, theirs))
    return merge(*sides, CSHARP, policy)


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (("count += n;", "count += 2 * n;"), ('Log("a b");', 'Log("c");')),
        (("count += n;", "count += 2 * n;"), ("Add(int n)", "Add(int n, int m)")),
        (("count += n;", "count += 2 * n;"), ("class Cart", "class Basket")),
        (('"a b"', '"a  b"'), ("Adds.", "Adds some.")),
        (("get => count;", "get => -count;"), ("count = value;", "count = value + 1;")),
        (("limit = 3", "limit = 4"), ("private int", "internal int")),
        (("    }\n}", "    }\n\n    void Mine() { }\n}"), (ADD, "")),
        (("Add(int n)", "Add(long n)"), ("return count;", "return -count;")),
        (("Add(int n)", "Put(int n)"), ("return count;", "return -count;")),
        ((STUB, "count = 0;"), ("public void Clear", "internal void Clear")),
        (("namespace", "// mine\nnamespace"), ("Shop;", "Store;")),
        (("using System;", "using System; // mine"), ("namespace Shop;", "namespace Store;")),
    ],
)
def test_changes_to_different_things_are_both_kept(ours, theirs):
    result = merged(changed(ours), changed(theirs))
    assert (result.files, result.conflicts) == ({"Cart.cs": changed(ours, theirs)}, [])


def test_both_sides_may_add_imports_and_members_at_one_place():
    def adding(name):
        return changed(("using System;", f"using System;\nusing {name};"), ("    }\n}", f"    }}\n    int {name};\n}}"))

    result = merged(adding("Mine"), adding("Theirs"))
    assert [result.files["Cart.cs"].count(word) for word in ("Mine;", "Theirs;")] == [2, 2]
    assert result.conflicts == []


def test_an_edit_follows_its_function_into_another_class_and_its_file_to_another_path():
    edit = ("count += n;", "count += 2 * n;")
    till = "namespace Shop;\n\nclass Till\n{" + ADD.replace("Add(", "Ring(") + "\n}\n"
    theirs = {"Baskets/Cart.cs": changed((ADD, "")), "Till.cs": till}
    ours = changed(edit, ("limit = 3", "limit = 4"))
    result = merged(ours, theirs, Policy({"Shop.Cart.Add(int)": "Shop.Till.Ring(int)"}))
    expected = {"Baskets/Cart.cs": changed((ADD, ""), ("limit = 3", "limit = 4")), "Till.cs": changed(edit, text=till)}
    assert (result.files, result.conflicts) == (expected, [])


def test_a_change_reaches_a_class_that_we_moved():
    edit = ("return count;", "return -count;")
    assert merged({"Mine/Cart.cs": CART + "// mine\n"}, changed(edit)).files == {
        "Mine/Cart.cs": changed(edit) + "// mine\n"
    }


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (changed(("count += n;", "count += 2 * n;")), changed(("count += n;", "count -= n;"))),
        (changed(('"a b"', '"a  b"')), changed(('"a b"', '"c"'))),
        (changed(("count += n;", "count += n; // why")), changed((ADD, ""))),
        (changed((ADD, "")), changed(("count += n;", "count -= n;"))),
        (changed(("    }\n}", "    }\n    int mine;\n}")), {}),
        ({}, changed(("count += n;", "count -= n;"))),
        (
            changed(("    }\n}", "    }\n    int New() => 1;\n}")),
            changed(("    }\n}", "    }\n    int New() => 2;\n}")),
        ),
        ("\0stands for a file that is not UTF-8", CART + "// theirs\n"),
        (changed(("count += n;", "count += (n;")), changed(("count += n;", "count -= n;"))),
    ],
)
def test_in_a_conflict_ours_stays_until_we_change_it_or_give_way(ours, theirs):
    ours, theirs = ({"Cart.cs": side} if isinstance(side, str) else side for side in (ours, theirs))
    result = merged(ours, theirs)
    assert (result.files, len(result.conflicts)) == (ours, 1)
    later = Policy(unsettled=result.conflicts)
    again = merged(ours, theirs, later, base=theirs)
    assert (again.files, again.conflicts) == (ours, result.conflicts)
    assert merged(theirs, theirs, later, base=theirs).conflicts == []
    assert merged(ours, theirs, replace(later, yielding={result.conflicts[0].key}), base=theirs).files == theirs


def test_code_written_over_a_stub_conflicts_only_if_its_source_changed():
    ours, theirs = changed((STUB, "count = 0;")), changed((STUB, f"// void clear() {{ }}\n        {STUB}"))
    assert (merged(ours, theirs).files, merged(ours, theirs).conflicts) == ({"Cart.cs": ours}, [])
    result = merged(ours, theirs, Policy(stale={"Shop.Cart.Clear()"}))
    assert (result.files, [conflict.key for conflict in result.conflicts]) == ({"Cart.cs": ours}, ["Shop.Cart.Clear()"])


def test_layout_gives_way_to_a_change_and_a_comment_to_an_edit():
    theirs = changed(("count += n;", "count -= n;"))
    assert merged(changed(("count += n;", "count+=n;")), theirs).files == {"Cart.cs": theirs}
    result = merged(theirs, changed(("count += n;", "count += n; // sum")))
    assert (result.files, result.conflicts) == ({"Cart.cs": theirs}, [])


damage = st.lists(st.tuples(st.integers(0, len(CART)), st.integers(0, 40), st.sampled_from([*"{}(;é\n", "", "//"])))


def damaged(edits):
    text = CART
    for start, length, new in edits[:4]:
        text = text[:start] + new + text[start + length :]
    return text


@settings(derandomize=True, deadline=None, max_examples=200)
@given(damage, damage)
def test_a_change_on_one_side_is_taken_whole_however_broken(before, after):
    base, text = damaged(before), damaged(after)
    for ours, theirs in ((text, base), (base, text), (text, text)):
        result = merged(ours, theirs, base=base)
        assert (result.files, result.conflicts) == ({"Cart.cs": text}, [])


@settings(derandomize=True, deadline=None)
@given(st.sets(st.integers(0, 11)), st.sets(st.integers(0, 11)))
def test_lines_merge_when_no_line_was_changed_by_both(ours, theirs):
    def text(**sides):
        return "".join(f"{n}{''.join(side for side, lines in sides.items() if n in lines)}\n" for n in range(12))

    expected = None if ours & theirs else text(a=ours, b=theirs)
    assert merge_lines(text(), text(a=ours), text(b=theirs)) == expected
