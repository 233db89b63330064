package support;

import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;

/** Reads one call from each line of a file, and prints its result and what became of its arguments. */
class Answers {
    public static void main(String[] arguments) throws Exception {
        StringBuilder answers = new StringBuilder();
        for (String line : Files.readAllLines(Path.of(arguments[0]))) {
            Iterator<String> tokens = List.of(line.split(" ")).iterator();
            int template = Integer.parseInt(tokens.next());
            List<Object> values = Values.cast(read(tokens));
            try {
                answers.append(Reprs.ascii(Lists.of(settled(Templates.call(template, values)), values)));
            } catch (ArithmeticException overflow) {
                answers.append("refused");
            } catch (NotTranslated stub) {
                answers.append("refused");
            } catch (RuntimeException error) {
                answers.append(Types.nameOf(error));
            }
            answers.append('\n');
        }
        System.out.print(answers);
    }

    private static Object settled(Object value) {
        if (value instanceof Generator<?> items) {
            return items.map(Answers::settled).toList();
        }
        return value instanceof Tuple<?> tuple ? Tuple.copyOf(Lists.map(tuple, Answers::settled)) : value;
    }

    private static Object read(Iterator<String> tokens) {
        String token = tokens.next();
        String rest = token.substring(1);
        return switch (token.charAt(0)) {
            case 'N' -> null;
            case 'b' -> rest.equals("True");
            case 'i' -> Long.valueOf(rest);
            case 'I' -> new BigInteger(rest);
            case 'f' -> Double.longBitsToDouble(Long.parseLong(rest));
            case 's' -> Bytes.fromHex(rest).decode();
            case 'y' -> Bytes.fromHex(rest);
            case 'Y' -> new ByteArray(Bytes.fromHex(rest));
            case 'l' -> Lists.map(Range.of(Long.parseLong(rest)), index -> read(tokens));
            case 't' -> Tuple.copyOf(Values.<List<Object>>cast(read(tokens)));
            case 'q' -> new Deque<>(Values.<List<Object>>cast(read(tokens)), (Long) read(tokens));
            case 'r' -> Range.of((Long) read(tokens), (Long) read(tokens), (Long) read(tokens));
            default -> throw new AssertionError(token);
        };
    }
}
