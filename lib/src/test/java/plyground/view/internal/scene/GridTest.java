package plyground.view.internal.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import plyground.view.internal.tree.Labels;

class GridTest {
  @Test
  void rowOneIsAtTheTopOrAtTheBottom() {
    assertThat(Grid.of(3, 2, 10, 20).area(1, 2)).isEqualTo(new Area(10, 0, 10, 20));
    assertThat(Grid.upwards(3, 2, 10).area(1, 2)).isEqualTo(new Area(10, 20, 10, 10));
  }

  @Test
  void namesStayOnThePaperAndClearOfTheCells() {
    for (Grid grid : List.of(Grid.of(2, 2, 20, 20), Grid.upwards(2, 2, 20))) {
      grid.forEach((row, column) -> grid.label(row, column, "W", TextStyle.of(18)));
      Scene scene = grid.named(row -> "row " + row, String::valueOf, TextStyle.of(14));

      assertThat(Labels.texts(scene))
          .containsExactly("W", "W", "W", "W", "row 1", "row 2", "1", "2");
      assertThat(Labels.faults(scene)).isEmpty();
    }
  }

  @Test
  void tilesWrapAtTheWidth() {
    Scene tiles = Grid.tiled(Collections.nCopies(5, new Scene(30, 10, List.of())), 10, 100);

    assertThat(List.of(tiles.width(), tiles.height())).containsExactly(80.0, 60.0);
  }
}
