package libraries;

import static org.hamcrest.CoreMatchers.allOf;
import static org.hamcrest.CoreMatchers.both;
import static org.hamcrest.CoreMatchers.containsString;
import static org.hamcrest.CoreMatchers.equalTo;
import static org.hamcrest.CoreMatchers.hasItems;
import static org.hamcrest.CoreMatchers.instanceOf;
import static org.hamcrest.CoreMatchers.is;
import static org.hamcrest.CoreMatchers.not;
import static org.hamcrest.CoreMatchers.nullValue;
import static org.hamcrest.CoreMatchers.startsWith;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.util.List;
import org.hamcrest.Description;
import org.hamcrest.Matcher;
import org.hamcrest.TypeSafeMatcher;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.ExpectedException;
import org.junit.rules.TemporaryFolder;

public class JUnit4Test {
    @Rule public TemporaryFolder folder = new TemporaryFolder();
    @Rule public ExpectedException expected = ExpectedException.none();

    @Test
    public void theMessageComesFirst() {
        assertEquals("message", "a", "a");
        assertEquals("message", 1, 1L);
        assertEquals("message", 1.0, 1.01, 0.1);
        assertThrows(AssertionError.class, () -> assertEquals("a", "a", "b"));
    }

    @Test
    public void temporaryFilesExist() throws IOException {
        assertTrue(folder.newFile("a.txt").isFile());
        assertEquals(folder.getRoot(), folder.newFolder("inner").getParentFile());
    }

    @Test
    public void anExceptionCanBeExpected() {
        expected.expect(IllegalStateException.class);
        expected.expectMessage("part");
        throw new IllegalStateException("a part of it");
    }

    @Test
    public void matchers() {
        assertThat("abc", allOf(startsWith("a"), containsString("bc"), not("abd")));
        assertThat(new int[] {1}, is(equalTo(new int[] {1})));
        assertThat(List.of(1, 2, 3), hasItems(3, 1));
        assertThat(null, is(nullValue()));
        assertThat(1, instanceOf(Number.class));
        assertThat("abc", both(startsWith("a")).and(containsString("c")));
        assertThat(4, even());
        assertThrows(AssertionError.class, () -> assertThat(3, even()));
        assertThrows(AssertionError.class, () -> assertThat((Object) 1, is((Object) 1L)));
    }

    private static Matcher<Integer> even() {
        return new TypeSafeMatcher<Integer>() {
            @Override
            protected boolean matchesSafely(Integer number) {
                return number % 2 == 0;
            }

            @Override
            public void describeTo(Description description) {
                description.appendText("even");
            }
        };
    }
}
