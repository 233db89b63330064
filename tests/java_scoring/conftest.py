import pytest

from skeletrans.languages.java.targeting.compiler import JavaCompiler


@pytest.fixture(scope="session")
def compiler():
    with JavaCompiler() as host:
        yield host
