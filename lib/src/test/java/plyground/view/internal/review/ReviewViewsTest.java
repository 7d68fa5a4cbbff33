package plyground.view.internal.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import plyground.adversarial.Agent;
import plyground.adversarial.Match;
import plyground.problems.connect.ConnectK;
import plyground.problems.connect.PerfectMoves;
import plyground.problems.connect.Review;
import plyground.view.Picture;
import plyground.view.internal.Animation;
import plyground.view.internal.Gallery;
import plyground.view.internal.scene.Scene;

class ReviewViewsTest {
  private static Review randomGame(int seed, long budget) {
    var start = ConnectK.empty(6, 7, 4);
    return Review.of(Match.play(start, Agent.random(), Agent.random(), new Random(seed)), budget);
  }

  @Test
  void everyReviewFitsASlideAndSaysWhatIsUnsolved() {
    for (int seed = 0; seed < 12; seed++) {
      Review review = randomGame(seed, seed * 2_000L);
      Scene scene = Gallery.ALL.scene(review);
      assertThat(scene.width()).isLessThanOrEqualTo(900);
      assertThat(scene.height()).isLessThanOrEqualTo(450);
      assertThat(Picture.of(review).svg()).contains(">unsolved<", "left unsolved");
    }
  }

  @Test
  void theFilmExplainsEachMistakeAtItsMove() {
    Review review = randomGame(2, 20_000);
    Animation animation = Gallery.ALL.animation(review);
    assertThat(animation.length()).isEqualTo(review.match().moves().size() + 1);
    assertThat(animation.frames().apply(0).reason()).contains("did not reach");
    assertThat(review.mistakes())
        .isNotEmpty()
        .allSatisfy(
            mistake ->
                assertThat(animation.frames().apply(mistake.number()).reason())
                    .isEqualTo(mistake.toString()));
  }

  @Test
  void aSampleShowsItsFirstPositions() {
    assertThat(Picture.of(PerfectMoves.sample(2, 7)).svg()).contains("to move", "perfect move");
  }
}
