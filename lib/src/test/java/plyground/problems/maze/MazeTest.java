package plyground.problems.maze;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import plyground.ReferenceData;
import plyground.path.Heuristic;
import plyground.path.PathSearch;

class MazeTest {
  private static final Maze ROOM = Maze.parse("S...... / ..##... / ...#... / ...#..G / G#.....");

  @ParameterizedTest
  @CsvSource({"arena.map, 1", "64room_000.map, 100"})
  void scenariosHaveTheirPublishedLengths(String name, int every) throws IOException {
    String data = ReferenceData.folder();
    Maze map = Maze.read(Path.of(data, "grids", name)).diagonal();
    List<String> lines = Files.readAllLines(Path.of(data, "grids", name + ".scen"));
    assertThat(lines).hasSizeGreaterThan(100);
    for (int i = 1; i < lines.size(); i += every) {
      String[] fields = lines.get(i).split("\t", -1);
      int[] at =
          Stream.of(fields)
              .skip(4)
              .limit(4)
              .mapToInt(field -> Integer.parseInt(field) + 1)
              .toArray();
      assertThat(PathSearch.aStar().solve(map.from(at[1], at[0]).to(at[3], at[2])).cost())
          .as(lines.get(i))
          .isCloseTo(Double.parseDouble(fields[8]), within(0.001));
    }
  }

  @Test
  void onlyManhattanDistanceWithDiagonalsIsNotConsistent() {
    assertThat(Heuristic.of(ROOM).isConsistent()).isTrue();
    assertThat(Heuristic.of(ROOM.diagonal()).isConsistent()).isTrue();
    for (Maze.Distance distance : Maze.Distance.values()) {
      assertThat(Heuristic.of(ROOM.heuristic(distance)).isConsistent()).isTrue();
      assertThat(Heuristic.of(ROOM.diagonal().heuristic(distance)).isConsistent())
          .isEqualTo(distance != Maze.Distance.MANHATTAN);
    }
  }

  @Test
  void aDiagonalMoveCutsNoCorner() {
    assertThat(PathSearch.aStar().solve(Maze.parse("S# / .G").diagonal().to(2, 2)).cost())
        .isEqualTo(2);
  }
}
