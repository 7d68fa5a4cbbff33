package plyground;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import plyground.core.Fraction;
import plyground.game.Tree;
import plyground.problems.sudoku.Sudoku;

/** Files that the first release saved. They must always read the same, so never edit them. */
class SavedFilesTest {
  private static Path saved(String name) throws URISyntaxException {
    return Path.of(SavedFilesTest.class.getResource(name).toURI());
  }

  @Test
  void aTreeKeepsItsLabelsNamesAndProbabilities(@TempDir Path folder) throws Exception {
    Tree tree =
        Tree.max(
            Tree.chance(
                    Tree.leaf(Fraction.of(-23, 2)).withLabel("heads").withProbability(0.25),
                    Tree.min(3, 12).withLabel("2").withProbability(0.75))
                .withName("C1")
                .withLabel("toss a coin"),
            Tree.leaf(0.1).withLabel("say \"café\"").withName("the end"));
    assertThat(Tree.read(saved("saved-tree.txt"))).isEqualTo(tree);
    assertThat(Files.readAllLines(tree.save(folder.resolve("tree.txt"))))
        .isEqualTo(Files.readAllLines(saved("saved-tree.txt")));
  }

  @Test
  void puzzlesKeepTheirSizesAndClues(@TempDir Path folder) throws Exception {
    int[][] nine = new int[9][9];
    nine[8][0] = 9;
    int[][] sixteen = new int[16][16];
    sixteen[1][15] = 16;
    List<Sudoku> puzzles =
        List.of(
            Sudoku.of(new int[][] {{3, 0, 4, 0}, {0, 0, 0, 1}, {2, 0, 0, 0}, {0, 4, 0, 3}}),
            Sudoku.of(nine),
            Sudoku.of(sixteen));
    assertThat(Sudoku.read(saved("saved-puzzles.txt"))).isEqualTo(puzzles);
    assertThat(Sudoku.save(puzzles, folder.resolve("puzzles.txt")))
        .hasSameTextualContentAs(saved("saved-puzzles.txt"));
  }
}
