package plyground.exercise.internal.code;

import java.util.List;
import java.util.function.Supplier;
import plyground.exercise.internal.credit.Mark;
import plyground.exercise.internal.credit.Mistake;
import plyground.view.View;

/**
 * What went wrong in one case. Its message states only what was seen, and a cause is added only
 * with {@link #because}. It is an {@code Error}, so that it can pass through a student's {@code
 * catch (Exception e)}.
 */
public final class CodeFault extends Error {
  private static final long serialVersionUID = 1L;

  private final transient Supplier<View> picture;
  private final transient List<Mistake> causes;
  private final Mark mark;

  /** The picture is drawn only if this is the fault that the student is shown. */
  public CodeFault(String message, Supplier<View> picture) {
    this(message, picture, List.of(), Mark.WRONG);
  }

  private CodeFault(String message, Supplier<View> picture, List<Mistake> causes, Mark mark) {
    super(message, null, false, false);
    this.picture = picture;
    this.causes = causes;
    this.mark = mark;
  }

  /** This fault with its proven cause. */
  public CodeFault because(Mistake cause) {
    return because(List.of(cause));
  }

  CodeFault because(List<Mistake> all) {
    return new CodeFault(text(), picture, all, mark);
  }

  /** This fault in a case that keeps half, if the result is right apart from this detail. */
  public CodeFault halfIf(boolean isOtherwiseRight) {
    return new CodeFault(text(), picture, causes, isOtherwiseRight ? Mark.HALF : Mark.WRONG);
  }

  public String text() {
    return String.valueOf(getMessage());
  }

  public View picture() {
    return picture.get();
  }

  public List<Mistake> causes() {
    return causes;
  }

  Mark mark() {
    return mark;
  }
}
