package plyground.exercise.internal.credit;

/**
 * A known mistake.
 *
 * @param name a few words that never change, by which the class page counts it
 * @param hint what the student is told
 * @param isOmission whether it leaves out the very thing that is asked, and so is more than a slip
 */
public record Mistake(String name, String hint, boolean isOmission) {
  /** One slip in work that is otherwise right, such as {@code depth++}. */
  public static Mistake slip(String name, String hint) {
    return new Mistake(name, hint, false);
  }

  /** A mistake such as an alpha-beta that never prunes. */
  public static Mistake omission(String name, String hint) {
    return new Mistake(name, hint, true);
  }
}
