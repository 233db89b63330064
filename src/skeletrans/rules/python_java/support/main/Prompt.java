package support;

import java.util.function.Function;

/** Python's input(). */
public final class Prompt {
    /** While a test sets it, this receives the prompt, if there is one, and answers it. */
    public static Function<Tuple<Object>, Object> replacement;

    private Prompt() {}

    public static String input(Object... prompt) {
        if (replacement != null) {
            return (String) replacement.apply(Tuple.of(prompt));
        }
        Lists.of(prompt).forEach(text -> Console.out.write(Values.str(text)));
        Console.out.flush();
        String line = Console.in.readline();
        if (line.isEmpty()) {
            throw new EOFError("EOF when reading a line");
        }
        return Stripping.removeSuffix(line, "\n");
    }
}
