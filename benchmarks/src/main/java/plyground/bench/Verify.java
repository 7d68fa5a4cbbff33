package plyground.bench;

import plyground.core.internal.Text;

/** A comparison means nothing unless both sides do the same work, so each is checked first. */
final class Verify {
  private Verify() {}

  static void same(String what, Object ours, Object theirs) {
    if (!ours.equals(theirs)) {
      throw differs(what, ours, theirs);
    }
  }

  /** For work that depends on a peer's own random numbers or ties. */
  static void close(String what, double ours, double theirs, double tolerance) {
    if (Math.abs(ours - theirs) > tolerance * theirs) {
      throw differs(what, ours, theirs);
    }
  }

  private static IllegalStateException differs(String what, Object ours, Object theirs) {
    return new IllegalStateException(
        Text.format("%s: %s here, but %s beside it.", what, ours, theirs));
  }
}
