"""The C# skeleton of a Java project: declarations and tests that compile, with a stub for each body."""

from skeletrans.core.draft import Draft
from skeletrans.core.errors import SkeletransError
from skeletrans.core.units import PortedUnit
from skeletrans.languages.csharp.language import CSHARP
from skeletrans.languages.csharp.solution import project_files
from skeletrans.languages.java.frontend import Analysis
from skeletrans.languages.targeting.compiler import Compiler
from skeletrans.rules.java_csharp.engine import Translation
from skeletrans.rules.java_csharp.printer import Printed, print_file
from skeletrans.rules.java_csharp.support_files import words
from skeletrans.rules.java_csharp.support_selection import select_support
from skeletrans.rules.java_csharp.target import File, Member
from skeletrans.rules.java_csharp.translator import RulesTranslator
from skeletrans.rules.java_csharp.type_names import ENGINE_NAMESPACES
from skeletrans.skeleton.assets import copied_files
from skeletrans.skeleton.concessions import concede
from skeletrans.skeleton.filling import FileFilling

_ALWAYS_IN_SCOPE = {"System", "System.Collections.Generic", "System.Linq"}


def build_skeleton(analysis: Analysis, translation: Translation, compiler: Compiler) -> Draft:
    support = _support_code(translation)
    printed = _compiling_declarations([*translation.files.values(), *translation.placeholders], support, compiler)
    code = {**{file.path: skeleton.text for file, skeleton in printed.items()}, **support}
    plan = translation.plan
    build_files = project_files(
        plan.name,
        root_namespace=plan.root_namespace,
        uses_logging=any("Microsoft.Extensions.Logging" in text for text in support.values()),
        entry_point=translation.entry_point(),
        libraries=plan.layout.references(),
    )
    by_path = {source.path: source for source in analysis.files}
    draft = Draft(
        dict(sorted(code.items())),
        {**copied_files(analysis, translation), **{path: text.encode() for path, text in build_files.items()}},
        _units(analysis, translation, printed),
        translation.test_methods(),
        {unit.id: by_path[unit.file].excerpt(node) for node, unit in analysis.unit_of.items()},
        translation.needs(),
    )
    translator = RulesTranslator(translation)
    tests = [file for source, file in translation.files.items() if source.in_tests and draft.open_units(file.path)]
    # Most tests compile as they are, and one check of them all is far quicker than one each.
    filled = {file.path: print_file(file, filled=True).text for file in tests}
    broken = {error.file for error in compiler.check(draft.code | filled, only=list(filled))} if filled else set()
    for path, text in filled.items():
        FileFilling(draft, path, translator, compiler).run(checked=None if path in broken else text)
    return draft


def _support_code(translation: Translation) -> dict[str, str]:
    """The helpers that the translation names, and each project's global usings."""
    plan, layout = translation.plan, translation.plan.layout
    files = [*translation.files.values(), *translation.placeholders]
    texts = {file.path: print_file(file, filled=True).text for file in files}
    code = {}
    for helper, used in select_support(["NotTranslated.Value", *texts.values()]).items():
        text = used.replace("namespace Support;", f"namespace {plan.support_namespace};")
        code[f"{layout.tests if helper.for_tests else layout.support}/Support/{helper.name}"] = text
    namespace_of = ENGINE_NAMESPACES | plan.library.namespace_of
    for in_tests, folders in ((False, layout.references()), (True, [layout.tests])):
        named = words("\n".join(text for path, text in texts.items() if path.startswith(layout.tests) == in_tests))
        spaces = {namespace_of[name] for name in named if name in namespace_of}
        spaces = {space for space in spaces if in_tests or not space.startswith("NUnit")}
        spaces |= {*_ALWAYS_IN_SCOPE, plan.support_namespace, *(["NUnit.Framework"] if in_tests else [])}
        usings = "".join(f"global using {space};\n" for space in sorted(spaces))
        code |= {f"{folder}/GlobalUsings.cs": usings for folder in folders}
    return code


def _compiling_declarations(files: list[File], support: dict[str, str], compiler: Compiler) -> dict[File, Printed]:
    by_path = {file.path: file for file in files}
    printed = {file: print_file(file, filled=False) for file in files}
    while errors := compiler.check({**{file.path: skeleton.text for file, skeleton in printed.items()}, **support}):
        owners = {}
        for error in reversed(errors):
            if (file := by_path.get(error.file)) and (owner := printed[file].owner_of(error.line)):
                owners[owner] = error
        # A member that fails also fails its type, so members give way first.
        first = {owner: error for owner, error in owners.items() if isinstance(owner, Member)} or owners
        if not [owner for owner, error in first.items() if concede(owner, error)]:
            error = errors[0]
            raise SkeletransError(
                f"The skeleton does not compile: {error.file}:{error.line}: {error.code} {error.message}"
            )
        printed |= {by_path[error.file]: print_file(by_path[error.file], filled=False) for error in first.values()}
    return printed


def _units(analysis: Analysis, translation: Translation, printed: dict[File, Printed]) -> dict[str, PortedUnit]:
    """A unit with no function of its own, such as an automatic property, is whole in the skeleton."""
    paths = {source.path: file.path for source, file in translation.files.items()}
    units = {unit.id: PortedUnit(unit.id, paths[unit.file], [], unit.in_tests, "rules") for unit in analysis.units}
    for file in translation.files.values():
        functions = CSHARP.parsed(printed[file].text)
        for member in file.all_members():
            function = None if member.omitted or not member.units else functions.at(printed[file].offsets[member])
            for unit in (units[name] for name in member.units):
                unit.status, unit.reason = "untranslated", member.declined or "Not translated yet."
                unit.fragments += [function.key] if function else []
    return units
