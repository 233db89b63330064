import pytest
from language.shapes import Square


@pytest.fixture
def square():
    return Square(3)


@pytest.fixture
def log():
    entries = ["made"]
    yield entries
    entries.clear()


@pytest.fixture(params=[1, 2])
def side(request):
    return request.param
