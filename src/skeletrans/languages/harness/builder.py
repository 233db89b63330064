"""Compiles the programs that tests run in, with the warm compiler."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from skeletrans.core.units import Diagnostic
from skeletrans.core.workspace import TargetTest
from skeletrans.languages.harness.blame import Blamed, find_faults
from skeletrans.languages.harness.composer import Composer
from skeletrans.languages.harness.requests import Program
from skeletrans.languages.harness.text import Texts, origin
from skeletrans.languages.targeting.compiler import CompileError
from skeletrans.languages.targeting.pairing import Addition

_KEPT_ERRORS = 5  # An unbalanced brace causes hundreds.


class Builder(ABC):
    """Makes two programs: `hollow`, and `gated` with every function that compiles.

    An error's file and line are those in the skeleton or the translation.
    """

    hollow: Program
    gated: Program

    @abstractmethod
    def build_hollow(self, main: Texts, tests: Texts) -> list[CompileError]:
        """The tests are compiled against the skeleton, so nothing in a translation's bodies can reach them."""

    @abstractmethod
    def compile_gated(self, main: Texts, keep: bool) -> list[CompileError]: ...

    @abstractmethod
    def check_whole(self, main: Texts, tests: Texts) -> list[CompileError]: ...

    def fixtures(self) -> list[TargetTest]:
        """The classes to look for tests in, unless the runner finds them itself."""
        return []

    def build_gated(self, composer: Composer, keys: Sequence[str]) -> Mapping[str, list[Diagnostic]]:
        """Returns the errors of each function that had to be left out."""

        def build(present: Sequence[str]) -> Blamed[str]:
            texts = composer.compose(set(present))
            origins = [(error, origin(texts, error)) for error in self.compile_gated(texts, keep=True)]
            # A bad helper also causes errors in functions that are sound without it.
            in_helpers: Blamed[str] = [
                (error, [key for key in present if source in composer.slots[key].needs])
                for error, source in origins
                if isinstance(source, Addition)
            ]
            return in_helpers or [(error, [source] if isinstance(source, str) else []) for error, source in origins]

        faults = {}
        for key in filter(composer.is_malformed, keys):
            if errors := self.compile_gated(composer.compose([key]), keep=False):
                faults[key] = errors
        faults |= find_faults([key for key in keys if key not in faults], build)
        return {key: [error.diagnostic(key) for error in errors[:_KEPT_ERRORS]] for key, errors in faults.items()}
