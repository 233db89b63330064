"""Small Java projects for tests."""

from pathlib import Path

REPOS = Path(__file__).parent.parent / "repos"
JUPITER = "org.junit.jupiter:junit-jupiter:5.11.4"


def write_files(root: Path, files: dict[str, str | bytes]) -> Path:
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return root


def snapshot(root: Path) -> dict[str, bytes | None]:
    return {str(path.relative_to(root)): path.read_bytes() if path.is_file() else None for path in root.rglob("*")}


def pom(name: str, *dependencies: str, parent: str = "", extra: str = "") -> str:
    """Each dependency is `group:artifact:version`, with an optional `:scope`."""
    tags = ("groupId", "artifactId", "version", "scope")

    def elements(coordinates: str) -> str:
        return "".join(f"<{tag}>{value}</{tag}>" for tag, value in zip(tags, coordinates.split(":"), strict=False))

    inherits = f"<parent>{elements(f'org.example:{parent}:1')}</parent>" if parent else ""
    needs = "".join(f"<dependency>{elements(dependency)}</dependency>" for dependency in dependencies)
    return (
        f'<project xmlns="http://maven.apache.org/POM/4.0.0"><modelVersion>4.0.0</modelVersion>{inherits}'
        f"{elements(f'org.example:{name}:1')}<dependencies>{needs}</dependencies>{extra}</project>"
    )
