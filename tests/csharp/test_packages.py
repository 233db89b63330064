"""Restoring packages, from a feed in a local folder."""

from zipfile import ZipFile

import pytest

from skeletrans.core.errors import SkeletransError
from skeletrans.toolchain import nunit


@pytest.fixture
def feed(tmp_path, monkeypatch):
    assembly = nunit.probe().read_bytes()
    for name, needs in {"Outer": '<dependency id="Inner" version="1.0.0" />', "Inner": ""}.items():
        about = f"<id>{name}</id><version>1.0.0</version><authors>-</authors><description>-</description>"
        manifest = f"<package><metadata>{about}<dependencies>{needs}</dependencies></metadata></package>"
        with ZipFile(tmp_path / f"{name}.1.0.0.nupkg", "w") as package:
            package.writestr(f"{name}.nuspec", manifest)
            package.writestr(f"lib/net8.0/{name}.dll", assembly)
    monkeypatch.setenv("RestoreSources", str(tmp_path))
    monkeypatch.setenv("NUGET_PACKAGES", str(tmp_path / "packages"))
    monkeypatch.setenv("SKELETRANS_CACHE", str(tmp_path / "cache"))


def test_a_package_comes_with_what_it_needs(feed):
    assert [path.name for path in nunit.restore({"Outer": "1.0.0"})] == ["Inner.dll", "Outer.dll"]


def test_a_missing_package_is_named(feed):
    with pytest.raises(SkeletransError, match=r"Could not restore Absent 1\.0\.0 from NuGet: error NU1101"):
        nunit.restore({"Absent": "1.0.0"})
