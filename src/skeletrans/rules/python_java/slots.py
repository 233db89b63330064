"""The places whose types are inferred, and the work list that revisits whoever read one that has grown."""

from collections.abc import Callable, Hashable

from skeletrans.rules.python_java.types import NEVER, OBJECT, STR, Type

MOST_PARAMETERS = 6  # Of the support code's function interfaces.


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
    """Of a function used as a value. Functions that meet in one place get one signature, and so one Java interface.

    One that is called in more than one way is `packed`: it takes a tuple of arguments and a map of keywords.
    """

    def __init__(self, new_slot: Callable[[], Slot]) -> None:
        self._new_slot, self._leader = new_slot, self
        self._parameters: list[Slot] | None = None
        self._packed = False
        self.result = new_slot()

    @property
    def root(self) -> "Signature":
        return self if self._leader is self else self._leader.root

    @property
    def parameters(self) -> list[Slot] | None:
        """None until something shows how many it takes."""
        _ = self.result.type  # A change of arity is announced through the result's readers.
        return self.root._parameters

    @property
    def packed(self) -> bool:
        return self.parameters is not None and self.root._packed

    def takes(self, count: int) -> None:
        root = self.root
        if count > MOST_PARAMETERS or (root._parameters is not None and len(root._parameters) != count):
            self.pack()
        elif root._parameters is None:
            root._parameters = [self._new_slot() for _ in range(count)]
            self.result.touch()

    def pack(self) -> None:
        root = self.root
        if not root._packed:
            root._packed, root._parameters = True, [self._new_slot(), self._new_slot()]
            root._parameters[0].fix(Type("tuple", (OBJECT,)))
            root._parameters[1].fix(Type("dict", (STR, OBJECT)))
            self.result.touch()

    def link(self, other: "Signature") -> None:
        mine, theirs = self.root, other.root
        if mine is theirs:
            return
        theirs._leader = mine
        if theirs._packed:
            mine.pack()
        elif theirs._parameters is not None:
            mine.takes(len(theirs._parameters))
            for first, second in zip([] if mine._packed else mine._parameters or [], theirs._parameters, strict=False):
                first.link(second)
        mine.result.link(theirs.result)
