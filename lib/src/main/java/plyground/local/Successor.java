package plyground.local;

/** A move with the cost that it leads to. */
record Successor<M>(M move, double cost) {}
