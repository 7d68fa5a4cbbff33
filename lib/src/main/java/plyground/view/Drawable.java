package plyground.view;

/**
 * A position or a state that draws itself. Its picture then shows everywhere: in a cell, under a
 * tree's leaves, in matches and runs, in verdicts and in live games. {@link BoardPicture} draws a
 * board.
 */
public interface Drawable extends View {
  /** The picture. Under a leaf it is drawn smaller, so keep its texts short. */
  Picture picture();

  @Override
  default String html() {
    return picture().html();
  }
}
