package plyground.exercise;

import plyground.view.View;

@SuppressWarnings("DoNotCallSuggester")
final class EarthquakeCheck {
  private EarthquakeCheck() {}

  static View plain(Code.EarthquakeSearch code) {
    throw new UnsupportedOperationException("This check is not written.");
  }

  static View pruned(Code.EarthquakeSearch code) {
    throw new UnsupportedOperationException("This check is not written.");
  }
}
