"""A small Python library for the agent's tests, and a JUnit suite that someone else might have written for it."""

SOURCE = {
    "post.py": """BASE = 120


class TooHeavy(Exception):
    pass


def encode(value, shift=7):
    return value + shift


def split_grams(grams):
    return grams // 1000, grams % 1000


def total_postage(parcels):
    return sum(parcel.postage() for parcel in parcels)


def write_label(parcel, out):
    out.write(parcel.label())


class Parcel:
    def __init__(self, grams):
        if grams > 30000:
            raise TooHeavy("too heavy")
        self.grams = grams

    def postage(self):
        # In cents.
        return BASE + self.grams // 10

    def label(self):
        return "#" + str(encode(self.grams))

    def __add__(self, other):
        return Parcel(self.grams + other.grams)

    def __eq__(self, other):
        return isinstance(other, Parcel) and self.grams == other.grams
""",
    "test_post.py": """import io

import pytest

from post import Parcel, TooHeavy, encode, split_grams, total_postage, write_label


def test_encodes():
    assert encode(5) == 12
    assert encode(5, 1) == 6


def test_charges():
    assert Parcel(50).postage() == 125
    assert total_postage([Parcel(50), Parcel(10)]) == 246


def test_labels():
    out = io.StringIO()
    write_label(Parcel(50), out)
    assert out.getvalue() == "#57"


def test_weighs():
    assert split_grams(2500) == (2, 500)
    assert Parcel(1) + Parcel(2) == Parcel(3)
    with pytest.raises(TooHeavy):
        Parcel(40000)
""",
}
SECRET = "finishedElsewhere"
SUITE_TESTS = "src/test/java/post/PostTest.java"
SUITE = {
    "pom.xml": """<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>org.example</groupId>
  <artifactId>post</artifactId>
  <version>1</version>
  <properties>
    <maven.compiler.source>1.8</maven.compiler.source>
    <maven.compiler.target>1.8</maven.compiler.target>
  </properties>
  <dependencies>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.11.4</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
""",
    "src/main/java/post/Post.java": f"package post; class Post {{ int {SECRET}() {{ return 1; }} }}",
    SUITE_TESTS: """package post;

import static org.junit.jupiter.api.Assertions.*;

import java.io.IOException;
import java.io.StringWriter;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class PostTest {
    @Test
    void encodes() {
        assertEquals(12, Post.encode(5)); // Größe 😀
        int code = Post.encode(5, 1);
        assertEquals(6, code);
        assertEquals(120, Post.BASE);
    }

    @Test
    void charges() {
        Post.Parcel[] parcels = {new Post.Parcel(50), new Post.Parcel(10)};
        assertEquals(125, parcels[0].getPostage());
        assertEquals(246, Tariffs.totalPostage(Arrays.asList(parcels)));
    }

    @Test
    void labels() {
        StringWriter out = new StringWriter();
        try {
            Post.writeLabel(new Post.Parcel(50), out);
        } catch (IOException error) {
            fail(error);
        }
        assertEquals("#57", out.toString());
    }

    @Test
    void weighs() {
        assertArrayEquals(new int[] {2, 500}, Post.splitGrams(2500));
        Post.Parcel both = new Post.Parcel(1).add(new Post.Parcel(2));
        assertEquals(new Post.Parcel(3), both);
        assertEquals(3, both.grams);
        assertThrows(TooHeavyException.class, () -> new Post.Parcel(40000));
    }

    @Test
    void usesWhatTheSourceLacks() {
        assertEquals("Royal Mail", Tariffs.carrier());
    }

    @Test
    void needsADeclarationThatNoUseShows() {
        int sum = 0;
        for (int stamp : new Sheet()) {
            sum += stamp;
        }
        assertEquals(3, sum);
    }
}
""",
}
