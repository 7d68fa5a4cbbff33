package plyground.jupyter;

import io.github.spencerpark.jupyter.kernel.BaseKernel;
import io.github.spencerpark.jupyter.kernel.util.StringStyler;
import java.lang.reflect.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;
import plyground.core.internal.Failures;
import plyground.exercise.internal.credit.Verdict;

/**
 * Writes the error that ends a cell. A failed check has shown its verdict already, so its error is
 * one line. Other errors keep their text, in the page's own colour: the kernel's dark red cannot be
 * read in the dark theme.
 *
 * <p>For each error the kernel calls {@link #secondary} with a row of dashes, and then {@link
 * #secondaryLines} with the stack trace.
 */
final class ErrorText extends StringStyler {
  private static final int MOST_FRAMES = 20;

  private record Shown(Verdict verdict, CellOutput cell) {}

  private static volatile @Nullable Shown lastShown;

  private final BaseKernel kernel;

  private ErrorText(BaseKernel kernel) {
    super("", "", "", line -> "");
    this.kernel = kernel;
  }

  /** The kernel has no setter for its styler. Where it cannot be set, errors keep their traces. */
  static boolean install(BaseKernel kernel) {
    try {
      Field styler = BaseKernel.class.getDeclaredField("errorStyler");
      boolean isOpen = styler.trySetAccessible();
      if (isOpen) {
        styler.set(kernel, new ErrorText(kernel));
      }
      return isOpen;
    } catch (ReflectiveOperationException e) {
      return false;
    }
  }

  /** Notes that a cell has shown the verdict with which it is about to fail. */
  static void expect(Verdict verdict, CellOutput cell) {
    lastShown = new Shown(verdict, cell);
  }

  @Override
  public String secondary(String dashes) {
    Verdict verdict = shownInThisCell();
    if (verdict == null) {
      return dashes;
    }
    return verdict.status() == Verdict.Status.BLANK
        ? "The check stops here: this part is not answered yet."
        : "The check did not pass. The reason is above.";
  }

  @Override
  public List<String> secondaryLines(String trace) {
    Verdict verdict = shownInThisCell();
    if (verdict != null && trace.contains(verdict.message())) {
      return List.of();
    }
    return isNotAnswered(trace) ? List.of(Verdict.blank().message()) : shortened(trace);
  }

  /** The kernel hands an error on as text only, in which a blank answer may be a nested cause. */
  static boolean isNotAnswered(String error) {
    return error.contains(Verdict.blank().message());
  }

  /** A method that calls itself without end leaves a thousand lines. */
  private static List<String> shortened(String trace) {
    int[] frames = {0};
    return Failures.missingPart(trace)
        .orElse(trace)
        .lines()
        .filter(line -> !line.startsWith("\tat ") || ++frames[0] <= MOST_FRAMES)
        .toList();
  }

  private @Nullable Verdict shownInThisCell() {
    Shown shown = lastShown;
    return shown != null && shown.cell.isSameCell(new CellOutput(kernel)) ? shown.verdict : null;
  }
}
