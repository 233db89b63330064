"""The build files of a generated solution."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from pathlib import Path

from skeletrans.core.workspace import write_atomically
from skeletrans.toolchain import nunit
from skeletrans.toolchain.dotnet import MAJOR, TARGET_FRAMEWORK

LOCAL_OVERRIDE = "Local.props"
ASP_NET = "Microsoft.AspNetCore.App"
NO_PACKAGE_SOURCES = ["<RestoreSources>$(MSBuildToolsPath)/Sdks</RestoreSources>", "<NuGetAudit>false</NuGetAudit>"]

_RESOURCES = '<None Include="Resources/**" CopyToOutputDirectory="PreserveNewest" />'
_BUILD_PROPERTIES = f"""\
<Project>

  <PropertyGroup>
    <TargetFramework>{TARGET_FRAMEWORK}</TargetFramework>
    <ImplicitUsings>disable</ImplicitUsings>
    <Nullable>annotations</Nullable>
    <DefaultItemExcludes>$(DefaultItemExcludes);Resources/**;WorkingDirectory/**</DefaultItemExcludes>
  </PropertyGroup>

  <!-- Present only on a machine that cannot reach NuGet. -->
  <Import Project="{LOCAL_OVERRIDE}" Condition="Exists('$(MSBuildThisFileDirectory){LOCAL_OVERRIDE}')" />

</Project>
"""

_WORKFLOW = f"""\
name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-dotnet@v4
        with:
          dotnet-version: {MAJOR}.0.x
      - run: dotnet test
"""


def project_files(
    name: str,
    *,
    root_namespace: str,
    uses_logging: bool,
    entry_point: str | None = None,
    libraries: Mapping[str, Sequence[str]] | None = None,
) -> dict[str, str]:
    """By path. `entry_point` is the qualified name of the class whose `Main` starts the program.

    `libraries` holds the folder of each main project, with the folders of those that it refers to.
    """
    libraries = libraries or {f"src/{name}": []}
    tests = f"tests/{name}.Tests"
    namespace = [f"<RootNamespace>{escape(root_namespace)}</RootNamespace>"]
    program = ["<OutputType>Exe</OutputType>", f"<StartupObject>{escape(entry_point or '')}</StartupObject>"]
    logging = [f'<FrameworkReference Include="{ASP_NET}" />'] if uses_logging else []
    packages = {"Microsoft.NET.Test.Sdk": "17.8.0", "NUnit": nunit.VERSION, "NUnit3TestAdapter": "5.2.0"}
    return {
        f"{name}.slnx": element("Solution", [f'<Project Path="{escape(_csproj(at))}" />' for at in (*libraries, tests)])
        + "\n",
        "Directory.Build.props": _BUILD_PROPERTIES,
        **{
            _csproj(folder): project(
                element("PropertyGroup", namespace + (program if entry_point else [])),
                element(
                    "ItemGroup", [*logging, *_references(needed), _RESOURCES, *_friends(folder, [*libraries, tests])]
                ),
            )
            for folder, needed in libraries.items()
        },
        _csproj(tests): project(
            element("PropertyGroup", [*namespace, "<IsPackable>false</IsPackable>"]),
            element(
                "ItemGroup",
                [f'<PackageReference Include="{package}" Version="{pin}" />' for package, pin in packages.items()],
                """ Condition="'$(UseLocalNUnit)' != 'true'\"""",
            ),
            element(
                "ItemGroup",
                [
                    *_references(libraries),
                    _RESOURCES,
                    '<None Include="WorkingDirectory/**" Link="%(RecursiveDir)%(Filename)%(Extension)"'
                    ' CopyToOutputDirectory="PreserveNewest" />',
                ],
            ),
        ),
        ".gitignore": f"bin/\nobj/\nTestResults/\n/{LOCAL_OVERRIDE}\n",
        ".github/workflows/ci.yml": _WORKFLOW,
    }


def _csproj(folder: str) -> str:
    return f"{folder}/{folder.rpartition('/')[2]}.csproj"


def _references(folders: Iterable[str]) -> list[str]:
    return [f'<ProjectReference Include="../../{escape(_csproj(folder))}" />' for folder in folders]


def _friends(own: str, folders: Iterable[str]) -> list[str]:
    """A Java package can span modules, and tests reach into it too."""
    names = (folder.rpartition("/")[2] for folder in folders if folder != own)
    return [f'<InternalsVisibleTo Include="{escape(name)}" />' for name in names]


def write_local_override(out: Path) -> None:
    """Points the solution at the distribution's NUnit and our adapter, if NuGet does not answer here."""
    framework = nunit.nunit()
    if framework.from_nuget:
        (out / LOCAL_OVERRIDE).unlink(missing_ok=True)
        return
    groups = [
        "<!-- Written by skeletrans because NuGet did not answer on this machine. Delete it to use NuGet. -->",
        element("PropertyGroup", ["<UseLocalNUnit>true</UseLocalNUnit>", *NO_PACKAGE_SOURCES]),
        *test_host(framework.assemblies, " Condition=\"$(MSBuildProjectName.EndsWith('.Tests'))\""),
    ]
    write_atomically(out / LOCAL_OVERRIDE, (element("Project", groups) + "\n").encode())


def test_host(libraries: Iterable[Path], condition: str = "") -> list[str]:
    """The MSBuild groups that let `dotnet test` run a project with only the SDK and our adapter."""
    properties = ["IsTestProject", "GenerateRuntimeConfigurationFiles", "CopyLocalLockFileAssemblies"]
    platform = ["Microsoft.TestPlatform.*.dll", "Microsoft.VisualStudio.TestPlatform.*.dll", "Newtonsoft.Json.dll"]
    copied = [*(f"$(MSBuildToolsPath)/{pattern}" for pattern in platform), nunit.adapter(), nunit.probe()]
    items = [reference(path) for path in [*map(str, libraries), "$(MSBuildToolsPath)/testhost.dll"]] + [
        f'<None Include="{escape(str(path))}" Link="%(Filename)%(Extension)" CopyToOutputDirectory="PreserveNewest" />'
        for path in copied
    ]
    return [
        element("PropertyGroup", [f"<{name}>true</{name}>" for name in properties], condition),
        element("ItemGroup", items, condition),
    ]


def reference(path: Path | str) -> str:
    return f'<Reference Include="{escape(str(path))}" />'


def project(*groups: str) -> str:
    return '<Project Sdk="Microsoft.NET.Sdk">\n\n' + "".join(f"{_indent(g)}\n\n" for g in groups) + "</Project>\n"


def element(name: str, children: Iterable[str], attributes: str = "") -> str:
    return "\n".join([f"<{name}{attributes}>", *map(_indent, children), f"</{name}>"])


def _indent(text: str) -> str:
    return "  " + text.replace("\n", "\n  ")
