"""Every whole-program decision, in one place."""

from collections import defaultdict
from itertools import takewhile

from skeletrans.languages.java import tree
from skeletrans.languages.java.frontend import Analysis
from skeletrans.languages.java.symbols import Symbol
from skeletrans.rules.java_csharp.library import Library
from skeletrans.rules.java_csharp.plan.closures import Closures
from skeletrans.rules.java_csharp.plan.erasure import erase_variables, widen_unchecked_casts
from skeletrans.rules.java_csharp.plan.inheritance import Inheritance
from skeletrans.rules.java_csharp.plan.initializers import Initializers
from skeletrans.rules.java_csharp.plan.layout import Layout
from skeletrans.rules.java_csharp.plan.names import Names
from skeletrans.rules.java_csharp.plan.nullability import Nullability
from skeletrans.rules.java_csharp.plan.program import Program
from skeletrans.rules.java_csharp.plan.visibility import Visibility
from skeletrans.rules.java_csharp.spelling import pascal
from skeletrans.rules.java_csharp.target import TypeDeclaration


class Plan:
    def __init__(self, analysis: Analysis, library: Library) -> None:
        self.name = pascal(analysis.project.name)
        self.layout = Layout(analysis.project, self.name)
        self.library = library
        self.program = program = Program(analysis)
        self.inheritance = Inheritance(program, library)
        widen_unchecked_casts(program, analysis.types)
        self.erased = erase_variables(program, self.inheritance)
        self.names = Names(program, self.inheritance, library, self.name)
        self.visibility = Visibility(program, self.inheritance)
        self.nullable = Nullability(program, self.inheritance, library)
        self.closures = Closures(program)
        self.initializers = Initializers(program, self.closures)

        main = [self.names.namespace(symbol).split(".") for symbol in program.classes if not program.in_tests(symbol)]
        shared = takewhile(lambda parts: len(set(parts)) == 1, zip(*main, strict=False))
        self.root_namespace = ".".join(parts[0] for parts in shared) or self.name
        taken = {*self.names.top_level, *(part for space in self.names.namespaces for part in space.split("."))}
        # Beside the project's namespaces and not inside one, whose types would hide those that support code uses.
        self.support_namespace = f"{self.name}{'PortSupport' if f'{self.name}Support' in taken else 'Support'}"
        self.global_names = taken  # Each hides a library type of the same name.

        # What the bodies turn out to need; it is declared once they are all translated.
        self.viewed: dict[Symbol, dict[Symbol, None]] = defaultdict(dict)
        self.lambda_targets: dict[Symbol, None] = {}
        self.shared_defaults: set[Symbol] = {
            member
            for member, uses in program.uses.items()
            if "default" in member.modifiers and any(_is_super_call(use.node) for use in uses)
        }
        self.declarations: dict[Symbol, TypeDeclaration] = {}
        self.placeholders: dict[Symbol, str] = {}


def _is_super_call(node: tree.Node) -> bool:
    return isinstance(node, tree.MemberSelect) and node.expression.symbol.name == "super"
