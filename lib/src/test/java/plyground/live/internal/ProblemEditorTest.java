package plyground.live.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import plyground.live.Live;
import plyground.path.Graph;
import plyground.path.PathSearch;
import plyground.problems.maze.Maze;

class ProblemEditorTest {
  @Test
  void theSearchFollowsACostAndAnEstimate() {
    Graph graph = Graph.parse("start S; goal G; S -> A: 1, A -> G: 1, S -> G: 5");
    Visitor visitor =
        new Visitor(Live.edit(graph, now -> PathSearch.aStar().solve(now).path().toString()))
            .settle();
    assertThat(visitor.text("result")).isEqualTo("[S, A, G]");
    assertThat(visitor.part("board")).contains("data-ask=\"cost 2\"", "data-ask=\"estimate 0\"");
    assertThat(visitor.act("cost 2", "1.5").text("result")).isEqualTo("[S, G]");
    assertThat(visitor.act("cost 2", "-1").copied(0)).contains("S -> G: 1.5");
    assertThat(visitor.click("Start again").act("estimate 0", "9").text("result"))
        .isEqualTo("[S, G]");
  }

  @Test
  void theSearchFollowsAWall() {
    Visitor visitor =
        new Visitor(Live.edit(Maze.parse("S.G / ..."), now -> PathSearch.aStar().solve(now).cost()))
            .settle();
    assertThat(visitor.click("Row 1, column 2").text("result")).startsWith("4");
    assertThat(visitor.click("Row 1, column 1").copied(0)).isEqualTo("S#G\n...");
    assertThat(visitor.click("Row 1, column 2").text("result")).startsWith("2");
  }
}
