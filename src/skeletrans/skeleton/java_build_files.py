"""What a module inherits from the folders above it, read as text so that no build tool has to run."""

import re
from pathlib import Path

_PARENT_FOLDER = ".parent"
_COMMENT = re.compile(rb"<!--.*?-->", re.DOTALL)
_PARENT = re.compile(rb"<parent>.*?</parent>", re.DOTALL)
_RELATIVE_PATH = re.compile(rb"<relativePath\s*/>|<relativePath>\s*(.*?)\s*</relativePath>", re.DOTALL)
_ARTIFACT = re.compile(rb"<artifactId>\s*(.*?)\s*</artifactId>")
_COMPILER_ENCODING = re.compile(
    rb"maven-compiler-plugin</artifactId>(?:(?!</plugin>).)*?<encoding>([\w-]+)<", re.DOTALL
)
_SOURCE_ENCODING = re.compile(rb"<project\.build\.sourceEncoding>\s*([\w-]+)|\boptions\.encoding\s*=\s*[\"']([\w-]+)")


def self_contained_build(root: Path) -> dict[str, bytes]:
    """The build files, by relative path, that let a copy of `root` build away from its parent folders."""
    return {**_poms(root), **_lombok_settings(root)}


def declared_encoding(root: Path, build: dict[str, bytes]) -> str:
    scripts = [path.read_bytes() for name in ("build.gradle", "build.gradle.kts") if (path := root / name).is_file()]
    texts = [_COMMENT.sub(b"", text) for text in (*build.values(), *scripts)]
    found = (pattern.search(text) for pattern in (_COMPILER_ENCODING, _SOURCE_ENCODING) for text in texts)
    return next((match[match.lastindex or 0].decode() for match in found if match), "UTF-8")


def _poms(root: Path) -> dict[str, bytes]:
    """Each parent goes into a hidden folder beside its child."""
    if not (pom := root / "pom.xml").is_file():
        return {}
    poms, name, text, visited = {}, "pom.xml", pom.read_bytes(), {pom}
    while (found := _parent_on_disk(pom, text)) and found[0] not in visited and root not in found[0].parents:
        pom, parent_text, element = found
        visited.add(pom)
        pointer = b"<relativePath>%s/pom.xml</relativePath></parent>" % _PARENT_FOLDER.encode()
        repointed = _RELATIVE_PATH.sub(b"", text[element]).replace(b"</parent>", pointer)
        poms[name] = text[: element.start] + repointed + text[element.stop :]
        name, text = f"{_PARENT_FOLDER}/{name}", parent_text
    return {**poms, name: text}


def _parent_on_disk(pom: Path, text: bytes) -> tuple[Path, bytes, slice] | None:
    if not (element := _PARENT.search(_blank_comments(text))):
        return None
    declared = _RELATIVE_PATH.search(element[0])
    if declared and not declared[1]:
        return None
    path = (pom.parent / (declared[1].decode() if declared else "..")).resolve()
    path = path / "pom.xml" if path.is_dir() else path
    if not path.is_file():
        return None
    parent_text = path.read_bytes()
    wanted, own = _ARTIFACT.search(element[0]), _ARTIFACT.search(_PARENT.sub(b"", _blank_comments(parent_text)))
    return (path, parent_text, slice(*element.span())) if wanted and own and wanted[1] == own[1] else None


def _blank_comments(text: bytes) -> bytes:
    return _COMMENT.sub(lambda comment: b" " * len(comment[0]), text)


def _lombok_settings(root: Path) -> dict[str, bytes]:
    """Lombok reads its settings from every folder up to one that stops it, and the nearest wins."""
    settings: list[bytes] = []
    for folder in (root, *root.parents):
        if (file := folder / "lombok.config").is_file():
            settings.insert(0, file.read_bytes())
            if re.search(rb"(?im)^\s*config\.stopBubbling\s*=\s*true", settings[0]):
                break
    return {"lombok.config": b"\n".join(settings)} if settings else {}
