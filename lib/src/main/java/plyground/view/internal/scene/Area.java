package plyground.view.internal.scene;

/** A rectangle from its top left corner. */
public record Area(double x, double y, double width, double height) {}
