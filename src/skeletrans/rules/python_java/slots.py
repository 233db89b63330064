"""The places whose types are inferred, and the work list that revisits whoever read one that has grown."""

from collections.abc import Callable, Hashable

from skeletrans.rules.python_java.types import NEVER, Type


class Agenda:
    def __init__(self) -> None:
        self.current: Hashable = None
        self.pending: dict[Hashable, None] = {}  # Ordered, so that every run infers the same types.

    def revisit(self) -> None:
        self.pending[self.current] = None


class Slot:
    """Its type only ever grows. Linked slots share one."""

    def __init__(self, agenda: Agenda, grow: Callable[[Type, Type], Type]) -> None:
        self._agenda, self._grow = agenda, grow
        self._type, self._leader = NEVER, self
        self._readers: dict[Hashable, None] = {}
        self.fixed = False  # Java dictates its type.

    @property
    def root(self) -> "Slot":
        while self._leader is not self._leader._leader:
            self._leader = self._leader._leader
        return self._leader

    @property
    def type(self) -> Type:
        root = self.root
        root._readers[self._agenda.current] = None
        return root._type

    def add(self, found: Type) -> None:
        root = self.root
        if not root.fixed and found != root._type and (grown := root._grow(root._type, found)) != root._type:
            root._type = grown
            root.touch()

    def fix(self, found: Type) -> None:
        self.root._type, self.root.fixed = found, True

    def touch(self) -> None:
        self._agenda.pending |= self.root._readers

    def link(self, other: "Slot") -> None:
        mine, theirs = self.root, other.root
        if mine is not theirs:
            theirs._leader = mine
            mine._readers |= theirs._readers
            mine.add(theirs._type)
            mine.touch()


class Signature:
    """Of a function used as a value. Functions that meet in one place get one signature, and so one Java interface."""

    def __init__(self, new_slot: Callable[[], Slot]) -> None:
        self._new_slot, self._leader = new_slot, self
        self._parameters: list[Slot] | None = None
        self.result = new_slot()

    @property
    def root(self) -> "Signature":
        return self if self._leader is self else self._leader.root

    @property
    def parameters(self) -> list[Slot] | None:
        """None until something shows how many it takes."""
        _ = self.result.type  # A change of arity is announced through the result's readers.
        return self.root._parameters

    def takes(self, count: int) -> bool:
        if self.root._parameters is None:
            self.root._parameters = [self._new_slot() for _ in range(count)]
            self.result.touch()
        return len(self.parameters or ()) == count

    def link(self, other: "Signature") -> bool:
        mine, theirs = self.root, other.root
        if mine is theirs:
            return True
        if theirs._parameters is not None and not mine.takes(len(theirs._parameters)):
            return False
        theirs._leader = mine
        for first, second in zip(mine._parameters or (), theirs._parameters or (), strict=False):
            first.link(second)
        mine.result.link(theirs.result)
        return True
