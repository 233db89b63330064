package skeletrans.scoring;

/** How a test ended. Each line of {@code stack} is a class, a file and a line number, with tabs between. */
record Outcome(String kind, String cause, String message, String stack) {
  static final Outcome PASSED = new Outcome("passed", "", "", "");
  static final Outcome MISSING = new Outcome("missing", "missing", "The test project has no such test or case.", "");

  static Outcome of(String kind, Throwable thrown) {
    boolean wrapped = thrown instanceof ExceptionInInitializerError && thrown.getCause() != null;
    Throwable error = wrapped ? thrown.getCause() : thrown;
    var stack = new StringBuilder();
    for (StackTraceElement frame : error.getStackTrace()) {
      if (frame.getModuleName() == null && !frame.getClassName().startsWith("org.junit.")) {
        stack.append(frame.getClassName() + "\t" + frame.getFileName() + "\t" + frame.getLineNumber() + "\n");
      }
    }
    return new Outcome(kind, error.getClass().getSimpleName(), messageOf(error), stack.toString());
  }

  boolean passed() {
    return kind.equals(PASSED.kind);
  }

  /** The method may be the translation's, and broken. */
  private static String messageOf(Throwable error) {
    try {
      String message = error.getMessage();
      return message == null ? "" : message;
    } catch (RuntimeException | Error broken) {
      return "";
    }
  }
}
