"""Finds the dialect of a target language."""

from skeletrans.agent.dialects.base import Dialect
from skeletrans.agent.dialects.csharp import CSharpDialect
from skeletrans.agent.dialects.java import JavaDialect

DIALECTS: dict[str, Dialect] = {each.language.name: each for each in (CSharpDialect(), JavaDialect())}
