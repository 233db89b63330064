package support;

import java.util.List;

/** The standard streams and the command line, which tests may replace. */
public final class Console {
    public static final TextFile ORIGINAL_OUT =
            new EncodedFile(new StandardStream("<stdout>", () -> System.out), null, null, null);
    public static final TextFile ORIGINAL_ERR =
            new EncodedFile(new StandardStream("<stderr>", () -> System.err), null, "backslashreplace", null);

    public static TextFile in = new EncodedFile(new StandardStream("<stdin>", null), null, null, null);
    public static TextFile out = ORIGINAL_OUT;
    public static TextFile err = ORIGINAL_ERR;

    /** The program's name, then its arguments. */
    public static List<String> arguments = Lists.of("main");

    private Console() {}

    public static void start(String[] commandLine) {
        arguments = Lists.concat(List.of("main"), List.of(commandLine));
    }

    public static void exit(Object code) {
        throw new SystemExit(code);
    }
}
