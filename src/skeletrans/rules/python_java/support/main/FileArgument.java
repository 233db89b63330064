package support;

import java.util.function.Function;

/** Opens the file that a word of the command line names. "-" is standard input or output. */
public record FileArgument(String mode, String encoding) implements Function<String, Object> {
    @Override
    public Object apply(String path) {
        if (path.equals("-")) {
            TextFile standard = mode.contains("r") ? Console.in : Console.out;
            return mode.contains("b") ? standard.buffer() : standard;
        }
        try {
            return mode.contains("b") ? new DiskFile(path, mode) : EncodedFile.open(path, mode, encoding, null, null);
        } catch (OSError failure) {
            throw new ArgumentError("can't open '" + path + "': " + failure.getMessage());
        }
    }
}
