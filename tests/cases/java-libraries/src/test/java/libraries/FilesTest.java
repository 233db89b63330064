package libraries;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileReader;
import java.io.FileWriter;
import java.io.IOException;
import java.io.Writer;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FilesTest {
    @TempDir Path folder;

    @Test
    void pathsAreValues() {
        Path path = Paths.get("a//b", "../c/");
        assertEquals("a/b/../c", path.toString());
        assertEquals(Path.of("a/c"), path.normalize());
        assertEquals("../../x", Path.of("a/b").relativize(Path.of("x")).toString());
        assertNull(Path.of("a").getParent());
        assertFalse(Path.of("ab/c").startsWith("a"));
        assertEquals("/", new File("/a").getParent());
        assertEquals(new File("a/b"), new File("a/", "b"));
    }

    @Test
    void filesAreWrittenAndRead() throws IOException {
        Path file = Files.createDirectories(folder.resolve("x/y")).resolve("lines.txt");
        Files.write(file, List.of("a", "b"));
        Files.writeString(file, "c", StandardOpenOption.APPEND);
        try (Writer writer = new FileWriter(file.toFile(), true)) {
            writer.write("d");
        }
        assertEquals(List.of("a", "b", "cd"), Files.readAllLines(file));
        try (BufferedReader reader = new BufferedReader(new FileReader(file.toString()))) {
            assertEquals("a", reader.readLine());
        }
        assertEquals(4, Files.walk(folder).count());
        assertFalse(file.getParent().toFile().delete());
        assertThrows(FileAlreadyExistsException.class, () -> Files.createFile(file));
    }

    @Test
    void missingFilesFailInTwoWays() {
        Path missing = folder.resolve("no/such");
        assertThrows(NoSuchFileException.class, () -> Files.readString(missing));
        FileNotFoundException thrown = assertThrows(FileNotFoundException.class, () -> new FileInputStream(missing.toFile()));
        assertEquals(missing + " (No such file or directory)", thrown.getMessage());
        assertNull(missing.toFile().listFiles());
    }

    @Test
    void resourcesAreFoundBesideAClassOrFromTheRoot() throws Exception {
        assertEquals("beside", new String(getClass().getResourceAsStream("note.txt").readAllBytes()));
        assertEquals("beside", Files.readString(Paths.get(getClass().getResource("/libraries/note.txt").toURI())));
        assertNull(getClass().getClassLoader().getResource("note.txt"));
    }

    @Test
    void addressesKeepTheirSpelling() throws Exception {
        URI uri = new URI("HTTP://Example.org:80/a%20b/../c?q=1#top");
        assertEquals("HTTP://Example.org:80/a%20b/../c?q=1#top", uri.toString());
        assertEquals("/a b/../c", uri.getPath());
        assertEquals("HTTP://Example.org:80/c?q=1#top", uri.normalize().toString());
        assertEquals("http://a/b/d/?x", URI.create("http://a/b/c/e?q").resolve("../d/.?x").toString());
        assertEquals("http://a:8/b", new URL("http", "a", 8, "/b").toString());
        assertEquals(80, uri.getPort());
        assertEquals("http://example.org", new URL("http://example.org").toString());
        assertThrows(URISyntaxException.class, () -> new URI("a b"));
        assertThrows(MalformedURLException.class, () -> new URL("example.org"));
        assertEquals("a+b%7E*%C3%A9", URLEncoder.encode("a b~*\u00e9", "UTF-8"));
        assertEquals("a b\u00e9", URLDecoder.decode("a+b%C3%A9", StandardCharsets.UTF_8));
    }
}
