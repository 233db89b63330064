import pytest
from java_projects import write_files
from postage_project import SOURCE

from skeletrans.languages.java.targeting.language import JAVA


@pytest.fixture(scope="session")
def javac():
    with JAVA.compiler() as compiler:
        yield compiler


@pytest.fixture(scope="session")
def source(tmp_path_factory):
    return write_files(tmp_path_factory.mktemp("source") / "post", SOURCE)
