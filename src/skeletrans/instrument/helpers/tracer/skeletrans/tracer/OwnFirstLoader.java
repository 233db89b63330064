package skeletrans.tracer;

import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;

/** Defines anew the classes that it finds in its own paths, so they start with fresh static state. */
final class OwnFirstLoader extends URLClassLoader {
  OwnFirstLoader(List<String> paths) throws MalformedURLException {
    super(new URL[0], ClassLoader.getSystemClassLoader());
    for (String path : paths) {
      addURL(Path.of(path).toUri().toURL());
    }
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) {
        return loaded;
      }
      boolean own = !name.startsWith("java.") && findResource(name.replace('.', '/') + ".class") != null;
      return own ? findClass(name) : super.loadClass(name, resolve);
    }
  }
}
