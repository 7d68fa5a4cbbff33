package plyground.exercise;

import java.util.function.ToIntFunction;
import plyground.view.View;

@SuppressWarnings("DoNotCallSuggester")
final class ErrorCountCheck {
  private ErrorCountCheck() {}

  static View run(ToIntFunction<int[][]> code) {
    throw new UnsupportedOperationException("This check is not written.");
  }
}
