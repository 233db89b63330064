"""Reads a Maven build from its effective POMs."""

import re
import shlex
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, parse

from skeletrans.core.errors import SkeletransError
from skeletrans.languages.java.modules import Build, Folders, Module, relative
from skeletrans.languages.java.project import TestRun
from skeletrans.toolchain import maven
from skeletrans.toolchain.maven import EffectivePom

_DEFAULT_RELEASE = "8"
_DEFAULT_TESTS = ("**/Test*.class", "**/*Test.class", "**/*Tests.class", "**/*TestCase.class")
_MAIN_SCOPES = ("compile", "provided", "system")


def build_files(root: Path) -> list[Path]:
    names = ("pom.xml", ".mvn/maven.config", ".mvn/extensions.xml")
    return [folder / name for folder in (root, *root.parents) for name in names if (folder / name).is_file()]


def read_build(root: Path) -> Build:
    return build_from(root, _describe(root))


def build_from(root: Path, poms: list[EffectivePom]) -> Build:
    modules = [_module(root, pom) for pom in poms if pom.model.findtext("packaging") != "pom"]
    return Build(modules, sorted({relative(file, root) for pom in poms for file in pom.files}))


def _describe(root: Path) -> list[EffectivePom]:
    """The module alone if that will do: the whole build is slower to read, and another module may be broken."""
    outer = _outermost_build(root)
    alone = None
    try:
        alone = maven.describe(root / "pom.xml")
        if outer == root or not any(map(_may_use_installed_sibling, alone)):
            return alone
    except SkeletransError:
        if outer == root:
            raise
    wanted = ",".join(relative(folder, outer) for folder in _members(root))
    try:
        return maven.describe(outer / "pom.xml", ["--projects", wanted, "--also-make"])
    except SkeletransError:
        if alone is None:
            raise
        return alone


def _may_use_installed_sibling(pom: EffectivePom) -> bool:
    group = pom.model.findtext("groupId")
    return any(dependency.group == group and dependency.file.is_file() for dependency in pom.dependencies)


def _outermost_build(root: Path) -> Path:
    outer = root
    for folder in root.parents:
        if outer in _listed_modules(folder):
            outer = folder
    return outer


def _listed_modules(folder: Path) -> list[Path]:
    try:
        listed = parse(folder / "pom.xml").iterfind("{*}modules/{*}module")
    except (OSError, ParseError):
        return []
    return [(folder / module.text.strip()).resolve() for module in listed if module.text]


def _members(folder: Path) -> list[Path]:
    below = [module for module in _listed_modules(folder) if folder in module.parents]
    return [folder, *(member for module in below for member in _members(module))]


def _module(root: Path, pom: EffectivePom) -> Module:
    model, folder = pom.model, pom.files[0].parent
    compiler = _configuration(model, "maven-compiler-plugin", "default-compile")
    test_compiler = _configuration(model, "maven-compiler-plugin", "default-testCompile")

    def setting(configuration: Element, name: str, property_name: str) -> str | None:
        value = configuration.findtext(name) or model.findtext(f"properties/{property_name}")
        return value.strip() if value and "${" not in value else None

    def release(configuration: Element, *names: str) -> int:
        declared = (setting(configuration, name, f"maven.compiler.{name}") for name in names)
        text = next(filter(None, declared), _DEFAULT_RELEASE)
        if not (number := re.match(r"(?:1\.)?(\d+)", text)):
            raise SkeletransError(f"{pom.files[0]} declares the Java release '{text}', which is not a number.")
        return int(number[1])

    levels = ("release", "source", "target")
    declared = release(compiler, *levels)
    main, tests = _folders(pom, in_tests=False), _folders(pom, in_tests=True)
    main.includes, main.excludes = _texts(compiler, "includes/*"), _texts(compiler, "excludes/*")
    tests.includes, tests.excludes = _texts(test_compiler, "testIncludes/*"), _texts(test_compiler, "testExcludes/*")
    for_tests = release(test_compiler, "testRelease", "testSource", *levels)
    return Module(
        name=model.findtext("artifactId", ""),
        folder=relative(folder, root),
        # One release serves both, so newer tests raise it; the default of 8 never does.
        release=for_tests if for_tests > max(declared, int(_DEFAULT_RELEASE)) else declared,
        encoding=setting(compiler, "encoding", "project.build.sourceEncoding") or "UTF-8",
        main=main,
        tests=tests,
        test_run=_test_run(model),
        old_library=bool(setting(compiler, "release", "maven.compiler.release")),
        sibling_tests=[
            relative(entry.file, folder)
            for entry in pom.dependencies
            if entry.file.is_dir() and entry.classifier == "tests"
        ],
    )


def _folders(pom: EffectivePom, in_tests: bool) -> Folders:
    model, folder = pom.model, pom.files[0].parent
    sources = _texts(model, "build/testSourceDirectory" if in_tests else "build/sourceDirectory")
    for execution in model.iterfind(_plugin("build-helper-maven-plugin") + "/executions/execution"):
        if ("add-test-source" if in_tests else "add-source") in _texts(execution, "goals/goal"):
            sources += _texts(execution, "configuration/sources/*")
    resources = [
        relative(resource.findtext("directory", ""), folder)
        for resource in model.iterfind("build/testResources/*" if in_tests else "build/resources/*")
        # Such an entry picks a few files, usually the licence, out of a folder that is not a resource folder.
        if not resource.findtext("targetPath")
    ]
    used = [entry.file for entry in pom.dependencies if in_tests or entry.scope in _MAIN_SCOPES]
    return Folders(
        folders=[relative(source, folder) for source in sources],
        resources=[resource for resource in resources if resource.strip("./")],
        classpath=[relative(file, folder) if folder in file.parents else str(file) for file in used if file.is_file()],
        siblings=[relative(file, folder) for file in used if file.is_dir()],
    )


def _test_run(model: Element) -> TestRun:
    surefire = _configuration(model, "maven-surefire-plugin", "default-test")
    line = surefire.findtext("argLine") or model.findtext("properties/argLine", "")
    # Placeholders and agents stand for the work of plugins that we do not run, such as coverage.
    joined = re.sub(r"(--add-\w+)\s+", r"\1=", re.sub(r"[@$]\{[^}]*\}", "", line))
    options = [option for option in shlex.split(joined) if option.startswith(("-D", "--add-", "-Xss"))]
    options += [f"-D{entry.tag}={entry.text or ''}" for entry in surefire.iterfind("systemPropertyVariables/*")]
    return TestRun(
        includes=_class_patterns(surefire, "includes/*") or _DEFAULT_TESTS,
        excludes=_class_patterns(surefire, "excludes/*") if surefire.findall("excludes/*") else ("**/*$*",),
        tags=_comma_separated(surefire, "groups"),
        excluded_tags=_comma_separated(surefire, "excludedGroups"),
        jvm_options=tuple(options),
    )


def _class_patterns(surefire: Element, path: str) -> tuple[str, ...]:
    def over_class_files(pattern: str) -> str:
        if pattern.startswith("%regex["):
            return pattern
        return "**/" + re.sub(r"\.(java|class|\*)$", "", pattern).replace(".", "/").removeprefix("**/") + ".class"

    return tuple(map(over_class_files, _comma_separated(surefire, path)))


def _plugin(name: str) -> str:
    return f"build/plugins/plugin[artifactId='{name}']"


def _configuration(model: Element, plugin: str, execution: str) -> Element:
    # Maven has already merged the plugin's configuration into that of its executions.
    paths = (f"/executions/execution[id='{execution}']/configuration", "/configuration")
    found = (model.find(_plugin(plugin) + path) for path in paths)
    return next((element for element in found if element is not None), Element("configuration"))


def _texts(element: Element, path: str) -> list[str]:
    return [text for found in element.iterfind(path) if (text := (found.text or "").strip())]


def _comma_separated(element: Element, path: str) -> tuple[str, ...]:
    parts = (part.strip() for text in _texts(element, path) for part in text.split(","))
    return tuple(part for part in parts if part and "${" not in part)
