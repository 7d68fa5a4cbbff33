package plyground.marking;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import jdk.jshell.Diag;
import plyground.core.internal.Failures;
import plyground.core.internal.Steps;
import plyground.core.internal.Text;
import plyground.exercise.internal.credit.CheckFailed;
import plyground.marking.Failure.Kind;

/** Puts into words why a snippet did not compile, or did not run to its end. */
final class Errors {
  private static final int MOST_ERRORS = 3;
  private static final int LONGEST = 2000;

  private Errors() {}

  static Failure ofCompiler(String source, List<Diag> errors) {
    List<Diag> first = errors.subList(0, Math.min(MOST_ERRORS, errors.size()));
    return new Failure(
        Kind.NOT_COMPILED,
        first.isEmpty()
            ? "This does not compile."
            : first.stream()
                .map(error -> words(error) + pointer(source, error))
                .collect(Collectors.joining("\n")),
        "A hidden test does not compile with your code. Check the names, the parameters and the"
            + " return types that the question asks for.",
        errors.stream()
            .flatMap(error -> missedBy(error, source).stream())
            .collect(Collectors.toSet()),
        null);
  }

  private static String words(Diag error) {
    return error.getMessage(Locale.ROOT).replaceAll("(?m)\\R\\s*location:.*", "").strip();
  }

  private static String pointer(String source, Diag error) {
    int at = (int) Math.min(Math.max(0, error.getPosition()), source.length());
    int start = source.lastIndexOf('\n', at - 1) + 1;
    int end = source.indexOf('\n', at);
    return "\n"
        + Text.pointAt(source.substring(start, end < 0 ? source.length() : end), at - start);
  }

  /** The name that an error says is not declared. It may be a variable's or a method's. */
  private static Set<String> missedBy(Diag error, String source) {
    if (!error.getCode().matches("compiler\\.err\\.(cant\\.resolve.*|doesnt\\.exist)")
        || error.getStartPosition() < 0
        || error.getEndPosition() > source.length()) {
      return Set.of();
    }
    String name =
        source
            .substring((int) error.getStartPosition(), (int) error.getEndPosition())
            .replaceFirst("(?s)\\..*", "");
    return Set.of(error.getCode().contains("args") ? name + "(" : name);
  }

  /** JShell says "method twice(int)", "variable n" or "class Pair". */
  static String nameIn(String dependency) {
    return dependency.replaceFirst("^\\w+ ", "").replaceFirst("\\(.*", "(");
  }

  static Failure ofThrown(Throwable thrown, boolean isFromKey) {
    // A static field's initialiser may be where the code was stopped.
    Throwable cause =
        thrown instanceof ExceptionInInitializerError && thrown.getCause() != null
            ? thrown.getCause()
            : thrown;
    if (cause instanceof CheckFailed failed) {
      Kind kind =
          switch (failed.verdict().status()) {
            case BLANK -> Kind.NOT_ANSWERED;
            case NOT_ALLOWED -> Kind.NOT_ALLOWED;
            default -> Kind.ERROR;
          };
      String message = failed.verdict().message();
      return new Failure(kind, message, message, Set.of(), failed.verdict());
    }
    if (cause instanceof Steps.Exhausted) {
      return Failure.of(Kind.TIMED_OUT, String.valueOf(cause.getMessage()));
    }
    if (cause.getClass() == AssertionError.class && isFromKey) {
      return Failure.of(
          Kind.ERROR,
          cause.getMessage() == null
              ? "A test failed."
              : Text.shorten(cause.getMessage(), LONGEST));
    }
    String type =
        cause.getClass().getName().startsWith("java.")
            ? cause.getClass().getSimpleName()
            : "an error";
    return new Failure(
        Kind.ERROR,
        Failures.explain(cause),
        "In a hidden test, your code ended in " + type + ".",
        Set.of(),
        null);
  }
}
