package libraries;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class AssertJTest {
    @Test
    void valuesAndText() {
        assertThat(3L).isEqualTo(3).isGreaterThan(2).isPositive().isBetween(1L, 4L);
        assertThat(0.5).isCloseTo(0.51, within(0.1));
        assertThat("abc").as("letters").startsWith("a").contains("b", "c").doesNotContain("x").hasSize(3).isNotEmpty();
        assertThat(new Counter(3)).extracting("total").isEqualTo(3);
        assertThat(true).isTrue();
        assertThat(Optional.of("a")).isPresent().contains("a");
        assertThat(Optional.empty()).isEmpty();
        assertThrows(AssertionError.class, () -> assertThat((Object) 1).isEqualTo(1L));
        assertThrows(AssertionError.class, () -> assertThat("abc").contains("x"));
    }

    @Test
    void collections() {
        List<String> words = List.of("a", "bb", "a");
        assertThat(words).hasSize(3).contains("bb").containsOnly("bb", "a").containsExactlyInAnyOrder("a", "a", "bb");
        assertThat(words).extracting(String::length).containsExactly(1, 2, 1);
        assertThat(words).allMatch(word -> !word.isEmpty()).filteredOn(word -> word.length() > 1).hasSize(1);
        assertThat(new int[] {1, 2}).containsExactly(1, 2).isEqualTo(new int[] {1, 2});
        assertThat(Map.of("a", 1)).containsKey("a").containsEntry("a", 1).hasSize(1);
        assertThat(Map.of("a", 1, "b", 2)).contains(entry("b", 2)).containsOnly(entry("a", 1), entry("b", 2));
        assertThat(words).containsSubsequence("a", "a").anySatisfy(word -> assertThat(word).hasSize(2));
        assertThat(new BigDecimal("1.50")).isEqualByComparingTo("1.5").isPositive();
        assertThrows(AssertionError.class, () -> assertThat(words).containsExactly("a", "a", "bb"));
        assertThrows(AssertionError.class, () -> assertThat(words).containsExactlyInAnyOrder("a", "bb", "bb"));
    }

    @Test
    void exceptions() {
        assertThatThrownBy(() -> { throw new IllegalStateException("no way", new IOException()); })
            .isInstanceOf(RuntimeException.class).hasMessageContaining("way").hasCauseInstanceOf(IOException.class);
        assertThatExceptionOfType(NumberFormatException.class).isThrownBy(() -> Integer.parseInt("x")).withMessageContaining("\"x\"");
        assertThatCode(() -> Integer.parseInt("1")).doesNotThrowAnyException();
        assertThrows(AssertionError.class, () -> assertThatThrownBy(() -> {}));
    }
}
