package library;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StreamsTest {
    @Test
    void pipelines() {
        assertEquals("[4, 8, 16]", String.valueOf(Stream.iterate(1, n -> n * 2).skip(2).limit(3).toList()));
        assertEquals("[A, B, C]",
            String.valueOf(Stream.of("a b", "c").flatMap(line -> Arrays.stream(line.split(" "))).map(String::toUpperCase).toList()));
        assertEquals("1", String.valueOf(Stream.of(List.of(1), Arrays.asList(1)).distinct().count()));
        assertThrows(NullPointerException.class, () -> Stream.of((String) null).findFirst());
        assertEquals("Optional[aa]",
            String.valueOf(Stream.of("aa", "bb", "c").max(Comparator.comparing(String::length))));
        assertEquals(9,
            Stream.of(1, 2, 3).reduce(Integer::sum).get() + Stream.of("a", "bc").reduce(0, (sum, word) -> sum + word.length(), Integer::sum));
        assertThrows(UnsupportedOperationException.class, () -> Stream.of(1).toList().add(2));
        assertEquals("[1, 2]", String.valueOf(Stream.<Integer>builder().add(1).add(2).build().toList()));
    }

    @Test
    void numbers() {
        assertEquals("-2147483648 0.6",
            IntStream.of(Integer.MAX_VALUE, 1).sum() + " " + DoubleStream.of(0.1, 0.2, 0.3).sum());
        assertEquals("OptionalDouble[2.5] OptionalInt.empty 0",
            IntStream.rangeClosed(1, 4).average() + " " + IntStream.empty().max() + " " + IntStream.range(3, 1).count());
        assertThrows(NoSuchElementException.class, () -> IntStream.empty().min().getAsInt());
        assertEquals("<n0,n1,n2>",
            LongStream.range(0, 3).mapToObj(n -> "n" + n).collect(Collectors.joining(",", "<", ">")));
        assertEquals("2.0",
            String.valueOf(Stream.of("a", "bcd").mapToInt(String::length).summaryStatistics().getAverage()));
        assertEquals("[-1, -3]",
            Arrays.toString(Arrays.stream(new int[] {3, 1, 3}).distinct().sorted().map(n -> -n).toArray()));
    }

    @Test
    void collectors() {
        assertEquals("{1=[a], 2=[bb, cc]}",
            Stream.of("a", "bb", "cc").collect(Collectors.groupingBy(String::length)).toString());
        assertEquals("{1=[a], 2=[b, c]}",
            Stream.of("a", "bb", "cc").collect(Collectors.groupingBy(String::length, Collectors.mapping(word -> word.charAt(0), Collectors.toList()))).toString());
        assertEquals("{false=6, true=0}",
            Stream.of(1, 2, 3).collect(Collectors.partitioningBy(n -> n > 5, Collectors.summingInt(n -> n))).toString());
        assertEquals("{false=[1], true=[2, 3]}",
            Stream.of(1, 2, 3).collect(Collectors.partitioningBy(n -> n > 1)).toString());
        assertThrows(IllegalStateException.class, () -> Stream.of("a", "b").collect(Collectors.toMap(String::length, Function.identity())));
        assertEquals("{2=bb, 1=ac}",
            Stream.of("bb", "a", "c").collect(Collectors.toMap(String::length, word -> word, String::concat, LinkedHashMap::new)).toString());
        assertEquals(1,
            Stream.of(2, 1).collect(Collectors.collectingAndThen(Collectors.toCollection(TreeSet::new), TreeSet::first)).intValue());
        assertEquals("ab",
            Stream.of("a", "b").collect(StringBuilder::new, StringBuilder::append, StringBuilder::append).toString());
        assertEquals("1.5", Stream.of(1, 2).collect(Collectors.averagingInt(n -> n)).toString());
        assertEquals("[a]", Stream.of("a", "a").collect(Collectors.toSet()).toString());
    }

    @Test
    void optionalsAndFunctions() {
        assertEquals("false Optional[1.0]Optional.empty",
            Optional.of("a").map(text -> null).isPresent() + " " + Optional.of(1.0) + Optional.empty());
        assertThrows(NoSuchElementException.class, () -> Optional.empty().get());
        assertThrows(IllegalStateException.class, () -> Optional.<String>empty().orElseThrow(IllegalStateException::new));
        assertTrue(Optional.of(1).filter(n -> n > 1).or(() -> Optional.of(2)).equals(Optional.of(2)));
        assertEquals("[a]",
            String.valueOf(Stream.of("", "a", "bb").filter(Predicate.not(String::isEmpty).and(word -> word.length() < 2)).toList()));
        {
            Function<Integer, Integer> twice = n -> n * 2;
            Function<Object, String> show = value -> "=" + value;
            assertEquals("=6", twice.andThen(show).compose((String text) -> text.length()).apply("abc"));
        }
        {
            Predicate<Object> present = Objects::nonNull;
            assertEquals("1", String.valueOf(Stream.of(1, null).filter(present).count()));
        }
    }

    @Test
    void wildcards() {
        assertEquals(3,
            Stream.of(1, "a", 2.0).filter(Number.class::isInstance).map(Number.class::cast).mapToInt(Number::intValue).sum());
        assertEquals("[1]",
            String.valueOf(Stream.of(Optional.of(1), Optional.<Integer>empty()).flatMap(Optional::stream).toList()));
        assertEquals(2,
            Stream.of(List.of(1), List.of(2)).flatMap(Collection::stream).mapToInt(Integer::intValue).max().orElse(0));
        assertEquals("ab",
            Stream.of("a", "b").collect(Collector.of(StringBuilder::new, StringBuilder::append, StringBuilder::append, StringBuilder::toString)));
        assertEquals("{a=2, b=1}",
            Stream.of("a", "b", "a").collect(Collectors.groupingBy(Function.identity(), LinkedHashMap::new, Collectors.counting())).toString());
        assertEquals("[-1, -2]",
            String.valueOf(Stream.of(1, 2).<Integer>mapMulti((n, sink) -> sink.accept(-n)).toList()));
        assertEquals("a.b.c",
            "abc".chars().mapToObj(c -> (char) c).map(String::valueOf).collect(Collectors.joining(".")));
        {
            List<? extends Number> numbers = List.of(1, 2);
            assertEquals("[1.0, 2.0]", numbers.stream().map(Number::doubleValue).collect(Collectors.toList()).toString());
        }
        {
            List<Object> items = Stream.of(1, 2).map(n -> n + 1).collect(Collectors.toList());
            items.add("x");
            assertEquals("[2, 3, x]", String.valueOf(items));
        }
        {
            Collector<CharSequence, ?, String> commas = Collectors.joining(",");
            assertEquals("a,b", Stream.of("a", "b").collect(commas));
        }
        {
            Object items = List.of(List.of(1));
            assertEquals(1, ((List<List<?>>) items).get(0).size());
        }
        {
            Comparable<Object> key = (Comparable<Object>) (Object) "a";
            assertEquals(31, key.compareTo("B"));
        }
    }

    @Test
    void closing() {
        List<Long> counts = new ArrayList<>();
        try (Stream<String> words = Stream.of("a")) {
            counts.add(words.count());
        }
        assertEquals("[1]", String.valueOf(counts));
    }
}
