package plyground.exercise;

import java.util.List;
import java.util.function.BiFunction;
import plyground.view.View;

@SuppressWarnings("DoNotCallSuggester")
final class SuccessorsCheck {
  private SuccessorsCheck() {}

  static View run(BiFunction<int[][], Integer, List<int[][]>> code) {
    throw new UnsupportedOperationException("This check is not written.");
  }
}
