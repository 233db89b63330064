"""Java as a target."""

from skeletrans.languages.java.targeting.compiler import JavaCompiler
from skeletrans.languages.java.targeting.outline import outline
from skeletrans.languages.java.targeting.stubs import is_stub, stub_edit
from skeletrans.languages.java.targeting.syntax import LEXICON
from skeletrans.languages.targeting.language import Language


class Java(Language):
    name, title, suffix, lexicon = "java", "Java", ".java", LEXICON
    outline = staticmethod(outline)
    is_stub = staticmethod(is_stub)
    stub_edit = staticmethod(stub_edit)

    def compiler(self) -> JavaCompiler:
        return JavaCompiler()


JAVA = Java()
