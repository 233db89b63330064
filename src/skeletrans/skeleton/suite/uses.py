"""Finds where the tests use the derived classes, and what they expect of each use."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from tree_sitter import Node

from skeletrans.languages.java.targeting.compiler import Typed
from skeletrans.languages.java.targeting.signatures import CONSTRUCTOR, parameters
from skeletrans.languages.targeting.outline import Outline
from skeletrans.languages.targeting.syntax import Span, child, descendants, text_of
from skeletrans.skeleton.suite.declarations import EXCEPTION, Class
from skeletrans.skeleton.suite.java_types import (
    ARRAY,
    BOOLEAN,
    DOUBLE,
    INT,
    LONG,
    OBJECT,
    STRING,
    UNKNOWN,
    JavaType,
    list_of,
    parse_type,
)

_OF_OBJECTS = {"toString", "equals", "hashCode", "getClass", "class"}
_OF_EXCEPTIONS = {"getMessage", "getCause", "printStackTrace", "getLocalizedMessage", "getStackTrace"}
_OF_STRINGS = re.compile(
    r"length|(starts|ends)With|split|trim|charAt|substring|matches|to(Upper|Lower)Case|replace(All)?|getBytes|toCharArray|indexOf|compareTo"
)
_OF_LISTS = re.compile(r"size|isEmpty|contains(All)?|stream|iterator|toArray|subList|add(All)?|forEach")
_OF_MAPS = re.compile(r"contains(Key|Value)|keySet|values|entrySet|put|getOrDefault")

Place = tuple[str, Span]


@dataclass(eq=False)
class Use:
    path: str
    node: Node
    owner: str
    name: str
    static: bool
    arguments: list[JavaType] | None  # None for a field.
    labels: list[str] = field(default_factory=list)  # What the test calls its arguments, where it has names for them.
    declared: JavaType | None = None  # The result, of a use that overrides.

    @property
    def place(self) -> Place:
        return self.path, self.node.byte_range

    @property
    def is_protected(self) -> bool:
        return bool(self.declared and (listed := child(self.node, "modifiers")) and not child(listed, "public"))

    @property
    def is_discarded(self) -> bool:
        """Whether nothing takes its result."""
        around = self.node.parent if self.node.parent and self.node.parent.type == "lambda_expression" else self.node
        call = around.parent.parent if around.parent and around.parent.type == "argument_list" else None
        is_tried = around.type in ("lambda_expression", "method_reference") and call and "Throw" in member_use(call)[1]
        return bool(is_tried or (self.node.parent and self.node.parent.type == "expression_statement"))


class TestFile:
    def __init__(self, path: str, file: Outline, typed: Mapping[Span, Typed], classes: Mapping[str, Class]) -> None:
        self._path, self._file, self._typed, self._classes = path, file, typed, classes

    def uses(self, imported: Mapping[int, str]) -> Iterator[Use]:
        """`imported` has, by offset, the class of each name that only a static import can explain."""
        for node in descendants(self._file.root):
            receiver, name = member_use(node)
            if name and node.parent and node.parent.type != "import_declaration":
                owner = self.type_of(receiver).name if receiver else imported.get(node.start_byte, "")
                inherited = _OF_OBJECTS | (_OF_EXCEPTIONS if self._is_exception(owner) else set())
                if owner in self._classes and name not in inherited and f"{owner}.{name}" not in self._classes:
                    yield self._use(
                        node, owner, name, name != CONSTRUCTOR and (not receiver or self._is_class(receiver))
                    )
            if node.type in ("class_declaration", "object_creation_expression"):
                yield from self._inherited(node)

    def type_of(self, node: Node | None) -> JavaType:
        found = self._typed.get(node.byte_range) if node else None
        if (
            not found
            and node
            and node.type.endswith(("integral_type", "floating_point_type", "boolean_type", "void_type"))
        ):
            return JavaType(text_of(node))
        return parse_type(found.type).bound if found else UNKNOWN

    def expected(self, node: Node) -> JavaType | None:
        """The type that the code around an expression plainly wants."""
        parent = node.parent
        match parent.type if parent else "":
            case "parenthesized_expression" if parent:
                return self.expected(parent)
            case "variable_declarator" if parent and parent.parent and not child(parent, "dimensions"):
                return _known(self.type_of(parent.parent.child_by_field_name("type")))
            case "assignment_expression" | "binary_expression" if parent:
                other = _known(self.type_of(next(each for each in parent.named_children if each != node)))
                is_text = other == STRING and parent.type == "binary_expression"
                return None if is_text else other
            case "enhanced_for_statement" if parent:
                return list_of(self.type_of(parent.child_by_field_name("type")))
            case "array_access" if parent and parent.child_by_field_name("array") == node:
                return JavaType(ARRAY, (self.expected(parent) or OBJECT,))
            case "argument_list" if parent and parent.parent:
                return self._asserted(text_of(parent.parent.child_by_field_name("name")), _code(parent), node)
        return None

    def guessed(self, node: Node) -> JavaType | None:
        """A library type that would fit what is done with an expression. UNKNOWN if it needs a class of its own."""
        parent = node.parent
        if not parent:
            return None
        if parent.type in ("binary_expression", "unary_expression"):
            operator = text_of(parent.child_by_field_name("operator"))
            return BOOLEAN if operator in ("!", "&&", "||") else None if operator in ("+", "==", "!=") else LONG
        if parent.type == "argument_list" and parent.parent and member_use(parent.parent)[1] == "assertArrayEquals":
            return JavaType(ARRAY, (OBJECT,))
        receiver, name = member_use(parent)
        if receiver != node or name in _OF_OBJECTS:
            return None
        arguments = [self.type_of(each) for each in _code(parent.child_by_field_name("arguments"))]
        if parent.type == "field_access":
            return JavaType(ARRAY, (OBJECT,)) if name == "length" else UNKNOWN
        if name == "get" and len(arguments) == 1:
            item = self.expected(parent) or self.guessed(parent) or OBJECT
            return list_of(item) if arguments == [INT] else JavaType("java.util.Map", (arguments[0].boxed, item.boxed))
        if _OF_STRINGS.fullmatch(name) or (name == "contains" and arguments == [STRING]):
            return STRING
        if _OF_LISTS.fullmatch(name):
            return list_of(UNKNOWN)
        return JavaType("java.util.Map", (UNKNOWN, UNKNOWN)) if _OF_MAPS.fullmatch(name) else UNKNOWN

    def _asserted(self, assertion: str, arguments: list[Node], node: Node) -> JavaType | None:
        has_message_first = b"org.junit.Assert" in self._file.source  # As in JUnit 4.
        if assertion in ("assertTrue", "assertFalse"):
            return BOOLEAN if node == arguments[-1 if has_message_first else 0] else None
        if not re.fullmatch(r"assert(Not|Array|Iterable)?(Equals|Same)", assertion):
            return None
        types = list(map(self.type_of, arguments))
        if len(arguments) > 2 and types[0] == STRING and has_message_first:
            arguments, types = arguments[1:], types[1:]
        if node not in arguments[:2]:
            return None
        if member_use(node)[1] and len({member_use(each)[1] for each in arguments[:2]}) == 1:
            return None  # The other side is as much a guess.
        other = types[1 - arguments.index(node)]
        return DOUBLE if DOUBLE in types[2:] and other.name != ARRAY else _known(other.general)

    def _use(self, node: Node, owner: str, name: str, static: bool) -> Use:
        if node.type in ("field_access", "identifier"):
            return Use(self._path, node, owner, name, static, None)
        given = _code(node.child_by_field_name("arguments"))
        labels = [text_of(each) if each.type == "identifier" else "" for each in given]
        return Use(self._path, node, owner, name, static, list(map(self._argument, given)), labels)

    def _argument(self, node: Node) -> JavaType:
        if node.type == "lambda_expression":
            return _function_type(node)
        found = self.type_of(node).general
        # What javac inferred for a call such as `emptyList()` would adapt to the parameter.
        adapts = node.type == "method_invocation" or b"<>" in (node.text or b"")
        return found.mapped(lambda each: UNKNOWN if each == OBJECT else each) if adapts else found

    def _inherited(self, node: Node) -> Iterator[Use]:
        """What a test's own subclass overrides, and the constructors that it calls."""
        body = child(node, "class_body")
        named = [
            node.child_by_field_name("type"),
            *(each for part in node.children if part.type.startswith("super") for each in descendants(part)),
        ]
        owner = next((name for each in named if (name := self.type_of(each).name) in self._classes), None)
        for member in body.named_children if body and owner else ():
            assert owner
            name = text_of(member.child_by_field_name("name"))
            if (
                b"@Override" in ((child(member, "modifiers") or member).text or b"")
                and name not in _OF_OBJECTS
                and member.type == "method_declaration"
            ):
                taken = parameters(member)
                types = [
                    JavaType(ARRAY, (kind,)) if each.dimensions else kind
                    for each in taken
                    for kind in [self.type_of(each.type)]
                ]
                result = self.type_of(member.child_by_field_name("type"))
                yield Use(self._path, member, owner, name, False, types, [text_of(each.name) for each in taken], result)
            elif member.type == "constructor_declaration" and not self._classes[owner].is_interface:
                call = child(member.children[-1], "explicit_constructor_invocation")
                if not call or child(call, "super"):
                    yield self._use(call or member, owner, CONSTRUCTOR, False)

    def _is_class(self, node: Node) -> bool:
        return node.byte_range in self._typed and self._typed[node.byte_range].is_class

    def _is_exception(self, owner: str) -> bool:
        return owner in self._classes and self._classes[owner].base == EXCEPTION


def member_use(node: Node) -> tuple[Node | None, str]:
    """The receiver and the name of whatever uses a member."""
    match node.type:
        case "method_invocation":
            return node.child_by_field_name("object"), text_of(node.child_by_field_name("name"))
        case "field_access":
            return node.child_by_field_name("object"), text_of(node.child_by_field_name("field"))
        case "object_creation_expression":
            made = node.child_by_field_name("type")
            return made.children[0] if made and made.type == "generic_type" else made, CONSTRUCTOR
        case "method_reference":
            return node.children[0], text_of(node.children[-1]).replace(
                "new", CONSTRUCTOR, node.children[-1].type == "new"
            )
        case "identifier" if node.parent and node.parent.child_by_field_name("name") != node:
            return None, text_of(node)
    return None, ""


def _code(node: Node | None) -> list[Node]:
    return [each for each in node.named_children if not each.is_extra] if node else []


def _known(found: JavaType) -> JavaType | None:
    return None if found in (UNKNOWN, OBJECT) else found


def _function_type(node: Node) -> JavaType:
    taken, body = node.child_by_field_name("parameters"), node.child_by_field_name("body")
    count = 1 if taken and taken.type == "identifier" else min(len(_code(taken)), 2)
    returns = bool(body and (body.type != "block" or re.search(rb"\breturn\s*[^;\s]", body.text or b"")))
    name = (("Runnable", "Consumer", "BiConsumer"), ("Supplier", "Function", "BiFunction"))[returns][count]
    package = "java.lang" if name == "Runnable" else "java.util.function"
    return JavaType(f"{package}.{name}", (UNKNOWN,) * (count + returns))
