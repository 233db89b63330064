package skeletrans.scoring;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Defines a program's classes anew. Their files are read only once, since a program does not change. */
final class ProgramLoader extends URLClassLoader {
  private record Compiled(byte[] bytes, ProtectionDomain domain) {}

  private record Program(URL[] urls, Map<String, Compiled> classes) {}

  private static final Map<String, Program> PROGRAMS = new HashMap<>();

  static {
    registerAsParallelCapable();
  }

  private final Map<String, Compiled> classes;

  private ProgramLoader(Program program) {
    super(program.urls(), ProgramLoader.class.getClassLoader());
    classes = program.classes();
  }

  static ProgramLoader of(String classpath) throws IOException {
    if (!PROGRAMS.containsKey(classpath)) {
      PROGRAMS.put(classpath, read(classpath));
    }
    return new ProgramLoader(PROGRAMS.get(classpath));
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    Compiled own = classes.get(name);
    if (own == null) {
      return super.loadClass(name, resolve);
    }
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : defineClass(name, own.bytes(), 0, own.bytes().length, own.domain());
    }
  }

  private static Program read(String classpath) throws IOException {
    List<URL> urls = new ArrayList<>();
    Map<String, Compiled> classes = new HashMap<>();
    for (String entry : classpath.split(File.pathSeparator)) {
      Path place = Path.of(entry);
      urls.add(place.toUri().toURL());
      if (Files.isDirectory(place)) {
        var domain = new ProtectionDomain(new CodeSource(place.toUri().toURL(), (CodeSigner[]) null), null);
        try (Stream<Path> files = Files.walk(place)) {
          for (Path file : files.toList()) {
            String name = place.relativize(file).toString().replace(File.separatorChar, '.');
            if (name.endsWith(".class")) {
              name = name.substring(0, name.lastIndexOf('.'));
              classes.putIfAbsent(name, new Compiled(Files.readAllBytes(file), domain));
            }
          }
        }
      }
    }
    return new Program(urls.toArray(new URL[0]), classes);
  }
}
