package plyground.live.internal;

import static plyground.live.internal.ControlHtml.attribute;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import plyground.core.internal.Text;
import plyground.game.Player;
import plyground.game.Position;
import plyground.problems.connect.ConnectK;
import plyground.problems.earthquake.Earthquake;
import plyground.problems.tictactwist.TicTacTwist;
import plyground.view.internal.Gallery;
import plyground.view.internal.scene.Area;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Shape;

/**
 * A position to click. The kit's boards have a button over each column or cell. Any other game has
 * its picture, and a button for each move below it.
 *
 * @param latest the turns since the user's last move
 * @param values one for each legal move, or none
 */
record GameBoard(
    Position<?, ?> position,
    List<? extends Turn<?, ?>> latest,
    boolean isUsersTurn,
    List<Double> values) {
  private static final int MOST_BUTTONS = 500;
  private static final double VALUE_HEIGHT = 16;
  private static final double MOST_ZOOM = 1.5;

  String html(String verb) {
    List<?> places = places();
    Scene scene = scene();
    ClickablePicture overlay = new ClickablePicture(scene);
    List<?> moves = isUsersTurn ? position.moves() : List.of();
    for (int i = 0; i < places.size(); i++) {
      Area area = area(scene, i, places.size());
      int move = moves.indexOf(places.get(i));
      String value = move < 0 ? "" : value(move);
      overlay.spot(
          area,
          isTwist() && computersMove().equals(Optional.of(places.get(i))) ? "move last" : "move",
          "Play " + places.get(i) + (value.isEmpty() ? "" : ", value " + value),
          attribute("data-act", verb + " " + move) + attribute("aria-disabled", move < 0));
      if (!value.isEmpty()) {
        double top =
            isTwist() ? area.y() + area.height() - VALUE_HEIGHT - 2 : area.y() - VALUE_HEIGHT - 2;
        overlay.mark(
            new Area(area.x(), top, area.width(), VALUE_HEIGHT),
            isBest(move) ? "value best" : "value",
            value);
      }
    }
    return overlay.html("The board: " + position, MOST_ZOOM)
        + (places.isEmpty() ? buttons(verb, moves) : beforeTheQuake());
  }

  /** The move that each column or cell stands for, legal or not. */
  private List<?> places() {
    if (position instanceof ConnectK board) {
      return IntStream.rangeClosed(1, board.columns()).boxed().toList();
    }
    if (position instanceof Earthquake) {
      return IntStream.rangeClosed(1, Earthquake.SLOTS).mapToObj(Earthquake.Move::of).toList();
    }
    return isTwist() ? List.of(TicTacTwist.Move.values()) : List.of();
  }

  private boolean isTwist() {
    return position instanceof TicTacTwist;
  }

  private Optional<Object> computersMove() {
    return latest.stream().filter(Turn::isComputers).<Object>map(Turn::move).reduce((a, b) -> b);
  }

  private Scene scene() {
    Scene board =
        computersMove()
            .map(move -> Gallery.ALL.marked(position, move))
            .orElseGet(() -> Gallery.ALL.scene(position));
    return places().isEmpty() || isTwist() ? board : withRoomForValues(board);
  }

  private static Scene withRoomForValues(Scene board) {
    return Scene.column(0, List.of(new Scene(1, VALUE_HEIGHT - 4, List.of()), board));
  }

  private Area area(Scene scene, int place, int count) {
    Area grid = grid(scene);
    int columns = isTwist() ? 3 : count;
    int row = place / columns;
    double width = grid.width() / columns;
    double height = grid.height() * columns / count;
    return new Area(grid.x() + place % columns * width, grid.y() + row * height, width, height);
  }

  /** The grid is all that a board's picture draws with rectangles. */
  private static Area grid(Scene scene) {
    DoubleSummaryStatistics xs = new DoubleSummaryStatistics();
    DoubleSummaryStatistics ys = new DoubleSummaryStatistics();
    for (Shape shape : scene.shapes()) {
      if (shape instanceof Shape.Box box) {
        xs.accept(box.x());
        xs.accept(box.x() + box.width());
        ys.accept(box.y());
        ys.accept(box.y() + box.height());
      }
    }
    return new Area(xs.getMin(), ys.getMin(), xs.getMax() - xs.getMin(), ys.getMax() - ys.getMin());
  }

  private String buttons(String verb, List<?> moves) {
    StringBuilder html = new StringBuilder("<div class=\"moves\">");
    for (int i = 0; i < Math.min(moves.size(), MOST_BUTTONS); i++) {
      String value =
          value(i).isEmpty() ? "" : " (value " + value(i) + (isBest(i) ? ", best)" : ")");
      html.append(ControlHtml.button(moves.get(i) + value, verb + " " + i, true));
    }
    if (moves.size() > MOST_BUTTONS) {
      html.append(
          ControlHtml.hint(Text.format("The first %d of %,d moves.", MOST_BUTTONS, moves.size())));
    }
    return html.append("</div>").toString();
  }

  /** The board as the latest quake found it, with the row that then fell away. */
  private String beforeTheQuake() {
    return latest.stream()
        .filter(Turn::isQuake)
        .reduce((a, b) -> b)
        .map(
            quake -> {
              Scene board = withRoomForValues(Gallery.ALL.scene(quake.before()));
              Area grid = grid(board);
              double cell = grid.width() / Earthquake.SLOTS;
              ClickablePicture overlay = new ClickablePicture(board);
              overlay.mark(
                  new Area(grid.x(), grid.y() - VALUE_HEIGHT - 2, grid.width(), VALUE_HEIGHT),
                  "title",
                  "Before the quake");
              overlay.mark(
                  new Area(grid.x(), grid.y() + grid.height() - cell, grid.width(), cell),
                  "fallen",
                  "");
              return overlay.html("Before the quake: " + quake.before(), 1);
            })
        .orElse("");
  }

  private String value(int move) {
    if (values.isEmpty() || values.get(move).isNaN()) {
      return "";
    }
    double value = values.get(move);
    return Text.signed(Text.number(Math.abs(value) < 10 ? Math.rint(value * 100) / 100 : value));
  }

  private boolean isBest(int move) {
    double sign = position.toMove() == Player.MAX ? 1 : -1;
    return values.stream().allMatch(other -> sign * other <= sign * values.get(move));
  }
}
