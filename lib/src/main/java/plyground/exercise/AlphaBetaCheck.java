package plyground.exercise;

import plyground.view.View;

@SuppressWarnings("DoNotCallSuggester")
final class AlphaBetaCheck {
  private AlphaBetaCheck() {}

  static View run(Code.ConnectSearch max, Code.ConnectSearch min) {
    throw new UnsupportedOperationException("This check is not written.");
  }
}
