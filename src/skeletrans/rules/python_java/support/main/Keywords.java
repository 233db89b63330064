package support;

import java.util.List;

/** Reserved words. */
public final class Keywords {
    public static final List<String> PYTHON = Lists.of(
            "False", "None", "True", "and", "as", "assert", "async", "await", "break", "class", "continue", "def",
            "del", "elif", "else", "except", "finally", "for", "from", "global", "if", "import", "in", "is", "lambda",
            "nonlocal", "not", "or", "pass", "raise", "return", "try", "while", "with", "yield");

    private Keywords() {}
}
