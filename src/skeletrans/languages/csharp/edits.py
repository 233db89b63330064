"""What a donor's body needs of the C# member that receives it."""

from collections.abc import Iterator

from skeletrans.languages.targeting.edits import Edit, renamings
from skeletrans.languages.targeting.outline import Function


def header_edits(ours: Function, theirs: Function) -> Iterator[Edit]:
    """Adopts what belongs to a body although it stands in the header: `async`, and parameters' names."""
    if ours.kind == "initializer":
        return
    yield from renamings(ours, theirs)
    keyword = next((part for part in ours.member.keywords if part.text == b"async"), None)
    if "async" in theirs.member.modifiers and not keyword and (returns := ours.member.type):
        yield Edit(returns.start_byte, returns.start_byte, b"async ")
    elif keyword and "async" not in theirs.member.modifiers:
        yield Edit(keyword.start_byte, keyword.end_byte + 1, b"")


def fitted(body: bytes, ours: Function) -> bytes:
    """An accessor's body as the rest of `ours`, which may be an expression-bodied property."""
    return b" { get" + body + b" }" if ours.kind == "property" and not body.lstrip().startswith(b"=>") else body
