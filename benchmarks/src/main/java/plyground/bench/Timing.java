package plyground.bench;

/** The time that one call of a benchmark takes, and the bytes that it allocates. */
record Timing(double seconds, double bytes) {
  @Override
  public String toString() {
    return Units.time(seconds) + ", " + Units.bytes(bytes);
  }
}
