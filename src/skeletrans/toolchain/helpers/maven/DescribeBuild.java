import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.maven.AbstractMavenLifecycleParticipant;
import org.apache.maven.MavenExecutionException;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Model;
import org.apache.maven.model.io.xpp3.MavenXpp3Writer;
import org.apache.maven.project.DefaultDependencyResolutionRequest;
import org.apache.maven.project.DependencyResolutionException;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectDependenciesResolver;
import org.eclipse.aether.DefaultRepositorySystemSession;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.repository.WorkspaceReader;
import org.eclipse.aether.repository.WorkspaceRepository;

/**
 * A Maven extension that writes each module's effective POM (N.xml) and files (N.tsv), then ends Maven
 * before any plugin runs, so nothing is written into the project.
 */
public class DescribeBuild extends AbstractMavenLifecycleParticipant {
  private ProjectDependenciesResolver resolver;

  @Override
  public void afterProjectsRead(MavenSession session) throws MavenExecutionException {
    Path out = Path.of(session.getUserProperties().getProperty("skeletrans.out"));
    var repositories = new DefaultRepositorySystemSession(session.getRepositorySession());
    repositories.setWorkspaceReader(new Siblings(session.getProjects()));
    int index = 0;
    for (MavenProject project : session.getProjects()) {
      try {
        List<String> rows = new ArrayList<>();
        for (MavenProject pom = project; pom != null && pom.getFile() != null; pom = pom.getParent()) {
          rows.add("pom\t\t\t" + pom.getFile());
        }
        if (!project.getPackaging().equals("pom")) {
          var request = new DefaultDependencyResolutionRequest(project, repositories);
          for (Dependency dependency : resolver.resolve(request).getDependencies()) {
            Artifact artifact = dependency.getArtifact();
            rows.add(String.join("\t", dependency.getScope(), artifact.getGroupId(), artifact.getClassifier(),
                artifact.getFile().toString()));
          }
        }
        Files.write(out.resolve(index + ".tsv"), rows);
        Model model = project.getModel().clone();
        model.setModelEncoding("UTF-8");
        try (Writer writer = Files.newBufferedWriter(out.resolve(index++ + ".xml"))) {
          new MavenXpp3Writer().write(writer, model);
        }
      } catch (DependencyResolutionException | IOException error) {
        throw new MavenExecutionException(error.getMessage(), project.getFile());
      }
    }
    System.exit(0);
  }

  /** Answers for a module of this build with its folder, whether or not it was ever built. */
  private static final class Siblings implements WorkspaceReader {
    private final WorkspaceRepository repository = new WorkspaceRepository("skeletrans");
    private final List<MavenProject> projects;

    Siblings(List<MavenProject> projects) {
      this.projects = projects;
    }

    @Override
    public WorkspaceRepository getRepository() {
      return repository;
    }

    @Override
    public File findArtifact(Artifact artifact) {
      return find(artifact)
          .filter(project -> project.getVersion().equals(artifact.getBaseVersion()))
          .map(project -> artifact.getExtension().equals("pom") ? project.getFile() : project.getBasedir())
          .orElse(null);
    }

    @Override
    public List<String> findVersions(Artifact artifact) {
      return find(artifact).map(project -> List.of(project.getVersion())).orElse(List.of());
    }

    private Optional<MavenProject> find(Artifact artifact) {
      return projects.stream()
          .filter(project -> project.getGroupId().equals(artifact.getGroupId()))
          .filter(project -> project.getArtifactId().equals(artifact.getArtifactId()))
          .findFirst();
    }
  }
}
