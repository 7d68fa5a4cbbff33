package plyground.view.internal.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import plyground.adversarial.Agent;
import plyground.adversarial.Match;
import plyground.adversarial.Tournament;
import plyground.game.Player;
import plyground.game.Position;
import plyground.problems.connect.ConnectK;
import plyground.view.Picture;
import plyground.view.View;
import plyground.view.internal.Animation;
import plyground.view.internal.Gallery;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Shape;

class PlayViewsTest {
  private static final ConnectK SMALL = ConnectK.empty(4, 4, 3);
  private static final Match<ConnectK, Integer> MATCH =
      Match.play(SMALL, Agent.alphaBeta(), Agent.alphaBeta());

  private record Countdown(int left) implements Position<Countdown, String> {
    @Override
    public Player toMove() {
      return left % 2 == 0 ? Player.CHANCE : Player.MAX;
    }

    @Override
    public boolean isOver() {
      return left == 0;
    }

    @Override
    public List<String> moves() {
      return List.of("<b>");
    }

    @Override
    public Countdown play(String move) {
      return new Countdown(left - 1);
    }

    @Override
    public double utility() {
      return -3;
    }
  }

  private static <T> List<T> shapes(Scene scene, Class<T> type) {
    return scene.shapes().stream().filter(type::isInstance).map(type::cast).toList();
  }

  private static List<String> labels(Scene scene) {
    return shapes(scene, Shape.Label.class).stream().map(Shape.Label::text).toList();
  }

  @Test
  void aMatchNumbersItsPiecesAndMarksTheWinningLine() {
    assertThat(labels(ConnectScenes.numbered(MATCH, 5).bare()))
        .containsExactly("1", "3", "5", "2", "4");
    Scene scene = Gallery.ALL.scene(MATCH);
    assertThat(labels(scene)).contains("X wins", "5 moves, 7,661 nodes");
    assertThat(shapes(scene, Shape.Box.class))
        .filteredOn(box -> box.pen().fill().equals(Colours.HIGHLIGHT))
        .hasSize(3);
  }

  @Test
  void aFilmHasAFrameForTheStartAndForEachTurn() {
    Animation animation = Gallery.ALL.animation(MATCH);
    assertThat(animation.length()).isEqualTo(6);
    assertThat(animation.frames().apply(0).reason()).isEqualTo("The start.");
    assertThat(animation.frames().apply(2).reason()).startsWith("O plays 1 after searching");
    assertThat(animation.frames().apply(5).reason()).endsWith("values the game at 1. X wins.");
    assertThat(labels(animation.frames().apply(4).scene())).doesNotContain("5");
  }

  @Test
  void theEvaluationIsExplainedTermByTerm() {
    assertThat(labels(Gallery.ALL.scene(SMALL.after("2").evaluation())))
        .contains("4×1 = 4", "3×1 = 3", "sum 11", "sum 0");
    assertThat(String.join(" ", labels(Gallery.ALL.scene(MATCH.end().evaluation()))))
        .contains("its utility, 1.");
  }

  @Test
  void aLongMatchOfAnyGameIsFoldedToFitASlide() {
    Match<Countdown, String> match =
        Match.play(new Countdown(501), Agent.random(), Agent.random(), new Random(1));
    Scene scene = Gallery.ALL.scene(match);
    assertThat(scene.width()).isLessThan(900);
    assertThat(scene.height()).isLessThan(450);
    assertThat(labels(scene))
        .contains("Countdown[left=501]", "Countdown[left=0]", "chance: <b>", "MIN wins by 3")
        .anyMatch(label -> label.endsWith("turns …"));
    assertThat(Gallery.ALL.animation(match).frames().apply(2).reason())
        .isEqualTo("Chance draws <b>.");
  }

  @Test
  void namesStayText() {
    var sly = Agent.alphaBeta(1).named("<script>");
    assertThat(Picture.of(Match.play(SMALL, sly, sly)).svg())
        .contains("&lt;script&gt;")
        .doesNotContain("<script>");
    View table = View.of(Tournament.play(SMALL, 2, 1, sly, Agent.deepening(9)));
    assertThat(table.html()).contains("&lt;script&gt;", "2 – 0 – 0").doesNotContain("<script>");
  }
}
