"""The one test that Surefire runs for the native engine, and the plugins that it takes to run it."""

from pathlib import Path

from skeletrans.core.errors import SkeletransError
from skeletrans.core.progress import progress
from skeletrans.languages.java.junit_classpath import version_of
from skeletrans.languages.java.scoring import maven_run
from skeletrans.languages.java.scoring.project import MavenProject
from skeletrans.languages.java.single_pom import identity
from skeletrans.languages.java.targeting.pom import POM
from skeletrans.toolchain import maven
from skeletrans.toolchain.cache import cached

_NAME = "SkeletransEntryTest"
_ANNOTATIONS = {"junit-jupiter-api": "@org.junit.jupiter.api.Test", "junit": "@org.junit.Test"}
# Surefire cannot choose one case or an order, or keep a limit, so this hands over to our runner.
# It loads the runner itself, because the Surefire that Maven defaults to takes no additions to its classpath.
_SOURCE = """\
public class {name} {{
  {annotations}
  public void testRequest() throws Exception {{
    String request = System.getProperty("skeletrans.request");
    if (request != null) {{
      String[] jars = System.getProperty("skeletrans.runner").split(java.io.File.pathSeparator);
      java.net.URL[] urls = new java.net.URL[jars.length];
      for (int index = 0; index < jars.length; index++) {{
        urls[index] = new java.io.File(jars[index]).toURI().toURL();
      }}
      ClassLoader loader = new java.net.URLClassLoader(urls, getClass().getClassLoader());
      Thread.currentThread().setContextClassLoader(loader);
      loader.loadClass("skeletrans.scoring.Request").getMethod("serve", String.class).invoke(null, request);
    }}
  }}
}}
"""

# A pom may refer to an argLine that one of its other plugins would have set.
ARGUMENTS = (*maven_run.TEST, f"-Dtest={_NAME}", "-DargLine=")


def write(project: MavenProject, folder: Path) -> None:
    """The pom and the test."""
    marks = (mark for library, mark in _ANNOTATIONS.items() if version_of(library, project.runtime))
    (tests := folder / project.module.tests.folders[0]).mkdir(parents=True, exist_ok=True)
    (tests / f"{_NAME}.java").write_text(_SOURCE.format(name=_NAME, annotations=" ".join(marks)))
    (folder / POM).write_bytes(project.pom)


def fetch_plugins(project: MavenProject) -> None:
    """Only a real run shows what Surefire needs. This one is online, so it has none of the project's code."""

    def fetch(folder: Path) -> None:
        progress.info("Fetching the Maven plugins of %s", project.root.name)
        write(project, folder)
        if cause := maven.run(folder / POM, ARGUMENTS, folder):
            raise SkeletransError(f"Maven cannot run tests with {project.root / POM}: {cause}")

    cached(f"libraries/plugins-{identity(project.pom)}", fetch)
