package plyground.view.internal.sudoku;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import plyground.problems.sudoku.Sudoku;
import plyground.problems.sudoku.SudokuState;
import plyground.problems.sudoku.Swap;
import plyground.view.Picture;
import plyground.view.internal.Gallery;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Shape;

class SudokuViewsTest {
  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4, 5})
  void cluesAreBoldAndConflictsAreCircled(int order) {
    var random = new Random(1);
    SudokuState state = Sudoku.random(order, 3 * order, random).initial(random);
    Scene scene = Gallery.ALL.scene(state);
    assertThat(shapes(scene, Shape.Label.class))
        .filteredOn(label -> label.type().isBold())
        .hasSize(3 * order);
    int inTheKey = 1;
    assertThat(shapes(scene, Shape.Circle.class)).hasSize(state.conflicts().size() + inTheKey);
  }

  @Test
  void aSwapMarksItsTwoCells() {
    Sudoku puzzle = Sudoku.empty(2);
    SudokuState state = puzzle.initial(new Random(1));
    Swap swap = puzzle.moves(state).get(0);
    Scene marked = Gallery.ALL.marked(puzzle.apply(state, swap), swap);
    assertThat(shapes(marked, Shape.Box.class))
        .filteredOn(box -> box.pen().fill().equals(Colours.HIGHLIGHT))
        .hasSize(2);
    assertThat(marked.height()).isEqualTo(Gallery.ALL.scene(state).height());
  }

  @Test
  void aPuzzleIsDescribedInTextThatReadsBack() {
    Sudoku puzzle = Sudoku.random(3, 30, new Random(1));
    assertThat(Picture.of(puzzle).html()).contains("9 × 9, 30 clues");
    assertThat(Sudoku.parse(Picture.of(puzzle).toString())).isEqualTo(puzzle);
  }

  private static <T> List<T> shapes(Scene scene, Class<T> type) {
    return scene.shapes().stream().filter(type::isInstance).map(type::cast).toList();
  }
}
