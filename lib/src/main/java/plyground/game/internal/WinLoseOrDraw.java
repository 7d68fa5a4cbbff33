package plyground.game.internal;

/** A position whose game ends in 1, 0 or −1, so that a forced win cannot be bettered. */
public interface WinLoseOrDraw {}
