package plyground.exercise;

import plyground.view.View;

@SuppressWarnings("DoNotCallSuggester")
final class ClimbCheck {
  private ClimbCheck() {}

  static View plain(Code.Climber code) {
    throw new UnsupportedOperationException("This check is not written.");
  }

  static View sideways(Code.SidewaysClimber code) {
    throw new UnsupportedOperationException("This check is not written.");
  }

  static View restarts(Code.RestartingClimber code) {
    throw new UnsupportedOperationException("This check is not written.");
  }
}
