package plyground.view.internal.scene;

import java.util.List;
import java.util.function.Consumer;

/** The entries of a key: a small sign beside its meaning. */
public final class Legend {
  private static final double SIGN = 14;
  private static final TextStyle MEANING = TextStyle.of(13).start();

  private Legend() {}

  public static Scene box(Pen pen, String meaning) {
    return entry(canvas -> canvas.box(0, 0, SIGN, SIGN, pen), meaning);
  }

  public static Scene circle(Pen pen, String meaning) {
    return entry(canvas -> canvas.circle(SIGN / 2, SIGN / 2, SIGN / 2, pen), meaning);
  }

  public static Scene line(Pen pen, String meaning) {
    return entry(canvas -> canvas.line(0, SIGN / 2, SIGN, SIGN / 2, pen), meaning);
  }

  private static Scene entry(Consumer<Canvas> sign, String meaning) {
    Canvas canvas = new Canvas();
    sign.accept(canvas);
    return Scene.row(6, List.of(canvas.scene(SIGN, SIGN), Scene.text(meaning, MEANING)));
  }
}
