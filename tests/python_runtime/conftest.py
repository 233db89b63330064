import pytest

from skeletrans.languages.java.targeting.language import JAVA


@pytest.fixture(scope="package")
def javac():
    with JAVA.compiler() as compiler:
        yield compiler
