"""The order in which the plan is made."""

from skeletrans.rules.python_java.plan import families
from skeletrans.rules.python_java.plan.abstract_bases import add_abstract_methods
from skeletrans.rules.python_java.plan.aliases import settle_aliases
from skeletrans.rules.python_java.plan.bases import settle_bases
from skeletrans.rules.python_java.plan.binding import bind
from skeletrans.rules.python_java.plan.decorators import inline_decorators
from skeletrans.rules.python_java.plan.generated import generate_methods
from skeletrans.rules.python_java.plan.names import name_program
from skeletrans.rules.python_java.plan.program import Program
from skeletrans.rules.python_java.plan.signatures import read_signature
from skeletrans.rules.python_java.support_selection import support_names


def make_plan(program: Program) -> None:
    bind(program)
    settle_aliases(program)
    inline_decorators(program)
    settle_bases(program)
    add_abstract_methods(program)
    generate_methods(program)
    families.bridge_class_values(program)
    for function in program.functions:
        read_signature(program, function)
    families.settle_members(program)
    name_program(program, {*program.library.imports, *support_names()})
