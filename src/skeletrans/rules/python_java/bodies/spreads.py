"""`*` and `**` in a call of a library function, whose overloads each take a fixed number of arguments."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from skeletrans.rules.python_java.bodies import conversions, iteration, mixed, variables
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.code import EQUALITY, Arguments, Code, Mismatch
from skeletrans.rules.python_java.types import BOOL, generic

_MOST_ARGUMENTS = 8


def written_out(cx: Body, passed: Arguments, call: Callable[[Arguments], Code | None]) -> Code | None:
    """One branch for each number of arguments that `call` takes. Any other number throws, and so does a keyword."""
    if cx.conditional or not (passed.spread or passed.starred == {len(passed.positional) - 1}):
        return None
    if passed.spread:
        plain = replace(passed, spread=None)
        made = call(plain) or written_out(cx, plain, call)
        cx.emit(*[f"Spreads.keywords({conversions.boxed(cx, passed.spread).text});"][: made is not None])
        return made
    *leading, last = passed.positional
    values, item = iteration.iterated(cx, last)
    items = variables.held(cx, Code(f"Lists.copyOf({values.text})", generic("list", item)), "values").text
    results = {}
    for count in range(_MOST_ARGUMENTS):
        given = (*leading, *(Code(f"{items}.get({at})", item, boxed=True, plain=True) for at in range(count)))
        with suppress(Mismatch), cx.changed(conditional=True):
            if given and (made := call(replace(passed, positional=given, starred=frozenset()))):
                results[count] = made
    if not results:
        return None
    cx.emit(f"Spreads.positions({items}, {min(results)}, {max(results)});")
    tests = [Code(f"{items}.size() == {count}", BOOL, EQUALITY) for count in results]
    return mixed.chain(cx, tests[:-1], list(results.values()))
