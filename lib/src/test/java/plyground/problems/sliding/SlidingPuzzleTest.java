package plyground.problems.sliding;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import plyground.core.internal.Text;
import plyground.path.Heuristic;
import plyground.path.PathSearch;

class SlidingPuzzleTest {
  private static final SlidingPuzzle TEXTBOOK = SlidingPuzzle.parse("7 2 4 / 5 0 6 / 8 3 1");

  @Test
  void bothHeuristicsFindTheShortestSolution() {
    assertThat(TEXTBOOK.estimate(TEXTBOOK.start())).isEqualTo(18);
    assertThat(TEXTBOOK.misplacedTiles().estimate(TEXTBOOK.start())).isEqualTo(8);
    assertThat(PathSearch.aStar().solve(TEXTBOOK).cost()).isEqualTo(26);
    assertThat(PathSearch.aStar().solve(TEXTBOOK.misplacedTiles()).cost()).isEqualTo(26);
    assertThat(PathSearch.breadthFirst().solve(SlidingPuzzle.random(11, new Random(1))).cost())
        .isEqualTo(11);
  }

  @Test
  void breadthFirstSearchVisitsHalfOfAllArrangements() {
    assertThat(PathSearch.breadthFirst().explore(TEXTBOOK).expansions()).isEqualTo(181_440);
  }

  @Test
  void manhattanDistanceIsConsistentAndDominates() {
    Heuristic<Tiles> manhattan = Heuristic.of(TEXTBOOK);
    assertThat(manhattan.isConsistent()).isTrue();
    assertThat(manhattan.dominates(manhattan.with(TEXTBOOK.misplacedTiles()::estimate))).isTrue();
  }

  @Test
  void itKnowsAtOnceWhatCannotBeSolved() {
    List<Integer> tiles = new ArrayList<>(List.of(0, 1, 2, 3, 4, 5));
    Random random = new Random(1);
    for (int i = 0; i < 100; i++) {
      String shape = i % 2 == 0 ? "%d %d %d / %d %d %d" : "%d %d / %d %d / %d %d";
      String goal = Text.format(shape, tiles.toArray());
      Collections.shuffle(tiles, random);
      SlidingPuzzle puzzle = SlidingPuzzle.parse(Text.format(shape, tiles.toArray())).to(goal);
      assertThat(puzzle.isSolvable())
          .isEqualTo(PathSearch.breadthFirst().explore(puzzle).expanded().contains(puzzle.goal()));
      assertThat(PathSearch.aStar().solve(puzzle).expansions() > 0).isEqualTo(puzzle.isSolvable());
    }
  }
}
