package plyground.view.internal.review;

import java.util.List;
import java.util.OptionalInt;
import plyground.game.Player;
import plyground.problems.connect.Review;
import plyground.view.internal.play.ConnectSketch;
import plyground.view.internal.scene.Canvas;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.TextStyle;

/** A match's moves from left to right, each in the lane of the result that it left. */
final class Timeline {
  private static final List<String> LANES = List.of("X wins", "draw", "O wins", "unsolved");
  private static final double LANE = 30;
  private static final double LABELS = 68;
  private static final double WIDEST = 820;

  private final Review review;
  private final int moves;
  private final double step;
  private final Canvas canvas = new Canvas();

  private Timeline(Review review) {
    this.review = review;
    moves = review.match().moves().size();
    step = Math.min(LANE, WIDEST / (moves + 1));
  }

  /** The timeline with one move highlighted, or none if its number is negative. */
  static Scene of(Review review, int highlighted) {
    return new Timeline(review).draw(highlighted);
  }

  private Scene draw(int highlighted) {
    int lanes = review.valueAfter(0).isPresent() ? LANES.size() - 1 : LANES.size();
    double width = (moves + 1) * step;
    List<String> washes =
        List.of(Colours.BLUE_WASH, Colours.PAPER, Colours.ORANGE_WASH, Colours.WASH);
    for (int lane = 0; lane < lanes; lane++) {
      Pen pen = Pen.filled(washes.get(lane)).outlined(Colours.FAINT, 0.6);
      canvas.box(LABELS, lane * LANE, width, LANE, pen);
      canvas.text(LABELS - 6, (lane + 0.5) * LANE, LANES.get(lane), TextStyle.of(13).end());
    }
    if (highlighted >= 0) {
      canvas.box(x(highlighted) - step / 2, 0, step, lanes * LANE, Pen.filled(Colours.HIGHLIGHT));
    }
    for (int move = review.unsolvedMoves() + 1; move <= moves; move++) {
      Pen pen = y(move) == y(move - 1) ? Pen.line(Colours.GREY, 1) : Pen.line(Colours.RED, 2.5);
      canvas.line(x(move - 1), y(move - 1), x(move), y(move), pen);
    }
    for (Review.Mistake mistake : review.mistakes()) {
      int move = mistake.number();
      canvas.circle(x(move), y(move), step / 2, Pen.filled(Colours.PAPER).outlined(Colours.RED, 2));
    }
    int unsolved = review.unsolvedMoves();
    canvas.circle(x(unsolved), y(unsolved), 4, Pen.filled(Colours.BLACK));
    for (int move = 1; move <= moves; move++) {
      boolean isX = review.match().turns().get(move - 1).player() == Player.MAX;
      double size = Math.min(LANE, step * 1.15);
      Scene piece = ConnectSketch.piece(isX, String.valueOf(move), size);
      double y = move > unsolved ? y(move) : (LANES.size() - 0.5) * LANE;
      canvas.place(piece, x(move) - size / 2, y - size / 2);
    }
    return canvas.scene(LABELS + width, lanes * LANE);
  }

  private double x(int move) {
    return LABELS + (move + 0.5) * step;
  }

  private double y(int move) {
    OptionalInt value = review.valueAfter(move);
    return ((value.isPresent() ? 1 - value.getAsInt() : LANES.size() - 1) + 0.5) * LANE;
  }
}
