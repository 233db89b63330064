"""A Maven build of several modules."""

from java_projects import JUPITER, pom, write_files
from translations import command, failures, translate

MODULES = "<packaging>pom</packaging><modules><module>shop-core</module><module>shop-till</module></modules>"
BUILD = {
    "pom.xml": pom("shop", f"{JUPITER}:test", extra=MODULES),
    "shop-core/pom.xml": pom("shop-core", parent="shop"),
    "shop-core/src/main/java/shop/Tax.java": "package shop; class Tax { static int on(int n) { return n / 5; } }",
    "shop-till/pom.xml": pom("shop-till", "org.example:shop-core:1", parent="shop"),
    "shop-till/src/main/java/shop/Till.java": """package shop;
        public class Till { public static String total(int cents) { return "due " + (cents + Tax.on(cents)); } }""",
    "shop-till/src/test/java/shop/TillTest.java": """package shop;
        class TillTest {
            @org.junit.jupiter.api.Test
            void total() { org.junit.jupiter.api.Assertions.assertEquals("due 120", Till.total(100)); }
        }""",
}


def test_modules_become_projects_that_refer_to_each_other(tmp_path):
    out = tmp_path / "out"
    result = translate(write_files(tmp_path / "shop", BUILD), out)
    assert (failures(result), result.summary.passed) == ([], 1)
    assert {function.file for function in result.functions} == {"src/ShopCore/Tax.cs", "src/ShopTill/Till.cs"}
    assert "../../src/ShopCore/ShopCore.csproj" in (out / "src/ShopTill/ShopTill.csproj").read_text()
    assert "Passed:     1" in command("exec", "--", "dotnet", "test", out, "--disable-build-servers").stdout
