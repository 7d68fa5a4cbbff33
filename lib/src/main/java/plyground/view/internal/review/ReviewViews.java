package plyground.view.internal.review;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import plyground.core.internal.Text;
import plyground.game.Player;
import plyground.problems.connect.ConnectK;
import plyground.problems.connect.PerfectMoves;
import plyground.problems.connect.Review;
import plyground.problems.connect.Review.Mistake;
import plyground.view.internal.Animation;
import plyground.view.internal.Gallery;
import plyground.view.internal.TopicViews;
import plyground.view.internal.play.ConnectScenes;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.TextStyle;

/** The views of a match judged against perfect play. */
public final class ReviewViews implements TopicViews {
  private static final int MOST_BOARDS = 4;
  private static final double SMALL_CELL = 27;
  private static final double USUAL_CELL = 38;
  private static final List<String> RESULTS = List.of("loss", "draw", "win");
  private static final TextStyle SUMMARY = TextStyle.of(14).bold();

  @Override
  public void register(Gallery gallery) {
    gallery.addScene(Review.class, ReviewViews::scene);
    gallery.addAnimation(Review.class, ReviewViews::animation);
    gallery.addScene(PerfectMoves.class, ReviewViews::sample);
    gallery.addScene(PerfectMoves.Question.class, question -> question(question, USUAL_CELL));
  }

  /** The timeline, over the boards of the last mistakes, which are those that decided the game. */
  private static Scene scene(Review review) {
    List<Mistake> mistakes = review.mistakes();
    int hidden = Math.max(0, mistakes.size() - MOST_BOARDS);
    List<Scene> cards =
        mistakes.stream().skip(hidden).map(mistake -> card(review, mistake)).toList();
    String note =
        hidden == 0 ? "" : " The last " + MOST_BOARDS + " mistakes are drawn; a Stepper shows all.";
    return Scene.column(
        10,
        List.of(
            timeline(review, -1),
            cards.isEmpty()
                ? ConnectScenes.numbered(review.match(), review.match().moves().size()).scene()
                : Scene.row(14, cards),
            Scene.text(SUMMARY.wrap(review.summary() + note, 880), SUMMARY)));
  }

  private static Scene card(Review review, Mistake mistake) {
    String before = RESULTS.get(mistake.before() + 1);
    String caption =
        Text.format(
            "Move %d: %s in column %d\nturned a %s into a %s.\nColumn %d keeps the %s.",
            mistake.number(),
            letter(mistake.player()),
            mistake.column(),
            before,
            RESULTS.get(mistake.after() + 1),
            mistake.better(),
            before);
    return Scene.column(
        4, List.of(board(review, mistake, SMALL_CELL), Scene.text(caption, TextStyle.of(14))));
  }

  private static Scene timeline(Review review, int highlighted) {
    Scene title =
        Scene.text(
            "The result under perfect play, after each move", TextStyle.of(13).in(Colours.GREY));
    return Scene.column(3, List.of(title, Timeline.of(review, highlighted)));
  }

  private static Scene board(Review review, Mistake mistake, double cell) {
    ConnectK board = review.match().positions().get(mistake.number() - 1);
    return MarkedBoard.of(board, cell, List.of(mistake.better()), List.of(mistake.column()));
  }

  private static Animation animation(Review review) {
    return new Animation(review.match().positions().size(), move -> frame(review, move));
  }

  private static Animation.Frame frame(Review review, int move) {
    Optional<Mistake> mistake =
        review.mistakes().stream().filter(made -> made.number() == move).findFirst();
    Scene board =
        mistake
            .map(made -> board(review, made, USUAL_CELL))
            .orElseGet(() -> ConnectScenes.numbered(review.match(), move).scene());
    return new Animation.Frame(
        Scene.column(10, List.of(timeline(review, move), board)),
        mistake.map(Mistake::toString).orElseGet(() -> verdict(review, move)));
  }

  private static String verdict(Review review, int move) {
    OptionalInt value = review.valueAfter(move);
    String result =
        value.isEmpty()
            ? "The budget did not reach this position."
            : "Under perfect play "
                + List.of("O wins.", "it is a draw.", "X wins.").get(value.getAsInt() + 1);
    if (move == 0) {
      return "The start. " + result;
    }
    var turn = review.match().turns().get(move - 1);
    return Text.format(
        "Move %d: %s played column %d%s. %s",
        move,
        letter(turn.player()),
        turn.move(),
        move > review.unsolvedMoves() ? " and threw nothing away" : "",
        result);
  }

  private static Scene sample(PerfectMoves sample) {
    List<Scene> first =
        sample.questions().stream().limit(MOST_BOARDS).map(q -> question(q, SMALL_CELL)).toList();
    return Scene.row(14, first).captioned(sample + ". A tick marks a perfect move.");
  }

  private static Scene question(PerfectMoves.Question question, double cell) {
    return MarkedBoard.of(question.board(), cell, question.perfect(), List.of())
        .captioned(letter(question.board().toMove()) + " to move");
  }

  private static String letter(Player player) {
    return player == Player.MAX ? "X" : "O";
  }
}
