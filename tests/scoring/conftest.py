import pytest

from skeletrans.languages.csharp.compiler import Compiler


@pytest.fixture(scope="session")
def compiler():
    with Compiler() as host:
        yield host
