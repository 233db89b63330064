"""C# as a target."""

from skeletrans.languages.csharp.compiler import Compiler
from skeletrans.languages.csharp.edits import fitted, header_edits
from skeletrans.languages.csharp.outline import outline
from skeletrans.languages.csharp.stubs import is_stub, stub_edit
from skeletrans.languages.csharp.syntax import LEXICON
from skeletrans.languages.targeting.edits import Edit
from skeletrans.languages.targeting.language import Language
from skeletrans.languages.targeting.outline import Function


class CSharp(Language):
    name, title, suffix, lexicon = "csharp", "C#", ".cs", LEXICON
    outline = staticmethod(outline)
    is_stub = staticmethod(is_stub)
    stub_edit = staticmethod(stub_edit)

    def compiler(self) -> Compiler:
        return Compiler()

    def body_edits(self, ours: Function, theirs: Function, body: bytes) -> list[Edit]:
        return [*header_edits(ours, theirs), Edit(*ours.body, fitted(body, ours))]


CSHARP = CSharp()
