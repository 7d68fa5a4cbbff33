package plyground.view.internal.earthquake;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import plyground.adversarial.Agent;
import plyground.adversarial.Match;
import plyground.problems.connect.ConnectK.Cell;
import plyground.problems.earthquake.Earthquake;
import plyground.view.internal.Animation;
import plyground.view.internal.Gallery;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Shape;

class EarthquakeViewsTest {
  private static List<String> labels(Scene scene) {
    return scene.shapes().stream()
        .filter(Shape.Label.class::isInstance)
        .map(shape -> ((Shape.Label) shape).text())
        .toList();
  }

  @Test
  void aBoardShowsItsPiecesAndWhoseTurnItIs() {
    assertThat(labels(Gallery.ALL.scene(Earthquake.after("443"))))
        .containsSubsequence("X", "X", "O", "1", "7", "O to move");
    assertThat(Gallery.ALL.thumbnail(Earthquake.after("443")).width()).isBetween(40.0, 100.0);
  }

  @Test
  void aTallBoardIsFoldedAndSaysSo() {
    Scene scene = Gallery.ALL.scene(Earthquake.after("4".repeat(200)));
    assertThat(scene.height()).isLessThan(450);
    assertThat(labels(scene)).contains("195 more rows");
  }

  @Test
  void theWinningLineIsFoundAtAnyHeight() {
    assertThat(TallBoard.winningLines(Earthquake.after("4".repeat(200) + "4142414")))
        .containsExactly(
            List.of(new Cell(201, 4), new Cell(202, 4), new Cell(203, 4), new Cell(204, 4)));
    assertThat(TallBoard.winningLines(Earthquake.after("112244553")).get(0)).hasSize(5);
    assertThat(TallBoard.winningLines(Earthquake.after("112244"))).isEmpty();
  }

  @Test
  void aMatchShowsEveryPieceEitherOnTheBoardOrInALostRow() {
    Agent<Earthquake> stacker = game -> 4;
    var match =
        Match.play(Earthquake.empty().withQuakeProbability(1), stacker, stacker, new Random(1), 5);
    assertThat(labels(QuakeMatchScene.after(match, match.turns().size())))
        .containsSubsequence(
            "3", "4", "5", "7", "Quake after move 2 took", "1", "Quake after move 4 took", "2");
  }

  @Test
  void aFilmKeepsItsSizeAndALongMatchFoldsItsQuakes() {
    Agent<Earthquake> stacker = game -> 4;
    var match =
        Match.play(Earthquake.empty().withQuakeProbability(1), stacker, stacker, new Random(1), 17);
    Animation animation = Gallery.ALL.animation(match);
    Scene last = animation.frames().apply(animation.length() - 1).scene();
    assertThat(labels(last)).contains("3 earlier quakes");
    assertThat(animation.frames().apply(0).scene().height()).isEqualTo(last.height());
    assertThat(animation.frames().apply(0).scene().width()).isEqualTo(last.width());
  }
}
