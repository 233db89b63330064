from contextlib import nullcontext

import pytest

from skeletrans.languages.targets import TARGETS


@pytest.fixture(scope="module")
def warm(request):
    """Lets every run of a module share one compiler, which is the real one."""
    language = TARGETS[getattr(request, "param", "csharp")]
    with language.compiler() as compiler, pytest.MonkeyPatch.context() as patch:
        patch.setattr(language, "compiler", lambda: nullcontext(compiler))
        yield language
