package plyground.exercise.internal.answer;

/** Nothing can be read from an answer. It is all that the reader ever throws. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final boolean isBlank;

  private Refusal(String message, boolean isBlank) {
    super(message, null, false, false);
    this.isBlank = isBlank;
  }

  public Refusal(String message) {
    this(message, false);
  }

  public Refusal(Fault fault) {
    this(fault.message());
  }

  static Refusal ofBlank() {
    return new Refusal("The answer is blank.", true);
  }

  public boolean isBlank() {
    return isBlank;
  }
}
