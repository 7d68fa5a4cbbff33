package plyground.exercise.internal.code;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import plyground.core.BadInputException;
import plyground.core.internal.Listener;
import plyground.core.internal.Text;
import plyground.core.internal.Traces;
import plyground.exercise.internal.credit.CheckFailed;
import plyground.exercise.internal.credit.Verdict;
import plyground.exercise.internal.credit.Verdict.Status;

/** Puts into words what a student's code threw, and where. */
final class Thrown {
  private static final int LONGEST_MESSAGE = 300;
  private static final int LONGEST_LINE = 200;

  private Thrown() {}

  /** The verdict on code that ended its own check, as a method does that is not written yet. */
  static Verdict endedEarly(CheckFailed early) {
    List<String> methods = frames(early).stream().map(Thrown::method).distinct().toList();
    if (early.verdict().status() != Status.BLANK
        || methods.size() < 2
        || !early.getStackTrace()[0].getClassName().startsWith("REPL.")) {
      return early.verdict();
    }
    return early
        .verdict()
        .saying(
            Text.format(
                "Your %s calls %s, which is not answered yet. Write that first.",
                methods.get(1), methods.get(0)));
  }

  static String what(Throwable thrown) {
    if (thrown instanceof StackOverflowError) {
      return "Your code overflowed the stack on this input: its calls go deeper and deeper.";
    }
    if (thrown instanceof OutOfMemoryError) {
      return "Your code ran out of memory on this input.";
    }
    String type = thrown.getClass().getSimpleName();
    if (type.equals("SPIResolutionException")) {
      return "Your code uses a method or a variable that is not defined. Check its spelling, and"
          + " run the cell that defines it.";
    }
    String message = thrown.getMessage();
    return (thrown instanceof BadInputException
            ? "The library refused a call that your code made on this input"
            : "Your code threw " + type + " on this input")
        + (message == null ? "." : ": " + Text.shorten(message, LONGEST_MESSAGE));
  }

  /** A further paragraph that names the method, and its line where that is certain. */
  static String where(StackTraceElement frame) {
    String place = "\nIt happened in " + method(frame);
    Optional<String> line = Listener.current().lineAt(frame);
    if (line.isPresent()) {
      return place + ", at this line:\n  " + Text.shorten(line.get(), LONGEST_LINE);
    }
    boolean isInFile = !frame.getClassName().startsWith("REPL.") && frame.getLineNumber() > 0;
    return isInFile
        ? place + ", at line " + frame.getLineNumber() + " of " + frame.getFileName() + "."
        : place + ".";
  }

  /** JShell runs a cell's own statements, the check's lambda among them, in a method "do_it$". */
  static List<StackTraceElement> frames(Throwable thrown) {
    return Arrays.stream(Traces.keepCallersOnly(thrown).getStackTrace())
        .filter(frame -> !frame.getMethodName().contains("do_it$"))
        .toList();
  }

  private static String method(StackTraceElement frame) {
    return frame.getMethodName().replaceFirst("^lambda\\$(.*)\\$\\d+$", "$1");
  }
}
