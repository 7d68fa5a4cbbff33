package plyground.problems.connect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.HashSet;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import plyground.core.BadInputException;

/** Reading boards and moves, and telling which boards a game can reach. */
class ConnectBoardsTest {
  @ParameterizedTest
  @CsvSource({
    "'', at least one row",
    "..../..., Row 2 from the top has 3 cells",
    "X../..., floats over an empty cell in column 1",
    "X0., letter O",
    "4453, after(moves)",
    "XX., X has 2 pieces and O has 0",
    "O.., X has 0 pieces and O has 1",
    "OOO/XXX, Both X and O have a line",
    "OO../XXXO, 'X has a line, but O moved after that'",
    "X/O, by taking turns",
    "O.O...O./XXXOXXXO, already won",
    "OOX/XXX/XOO/OXO/XOX, No game leads"
  })
  void anImpossibleBoardIsExplained(String drawing, String message) {
    assertThatThrownBy(() -> ConnectK.of(drawing, 3))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aBadArrayIsExplained() {
    assertThatThrownBy(() -> ConnectK.of(new int[][] {{0, 0}, {1, 2}}, 2))
        .hasMessageContaining("cells[1][1] is 2");
    assertThatThrownBy(() -> ConnectK.of(new int[2][], 2)).hasMessageContaining("null");
    assertThatThrownBy(() -> ConnectK.of(new int[2][0], 2)).hasMessageContaining("columns");
    assertThatThrownBy(() -> ConnectK.of(".".repeat(200_000), 2)).hasMessageContaining("limit");
  }

  @ParameterizedTest
  @CsvSource({"3, 3, 3", "3, 3, 2", "2, 5, 2", "2, 4, 3"})
  void exactlyTheBoardsOfRealGamesAreAccepted(int rows, int columns, int k) {
    Set<ConnectK> reachable = new HashSet<>();
    explore(ConnectK.empty(rows, columns, k), reachable);
    Set<ConnectK> accepted = new HashSet<>();
    fill(new int[rows][columns], 0, rows - 1, k, accepted);
    assertThat(accepted).isEqualTo(reachable);
  }

  private static void explore(ConnectK board, Set<ConnectK> seen) {
    if (seen.add(board)) {
      board.successors().forEach(next -> explore(next, seen));
    }
  }

  private static void fill(int[][] cells, int column, int row, int k, Set<ConnectK> accepted) {
    if (column == cells[0].length) {
      Throwable refusal = catchThrowable(() -> accepted.add(ConnectK.of(cells, k)));
      assertThat(refusal == null || refusal instanceof BadInputException).isTrue();
      return;
    }
    fill(cells, column + 1, cells.length - 1, k, accepted);
    if (row >= 0) {
      for (int piece : new int[] {ConnectK.X, ConnectK.O}) {
        cells[row][column] = piece;
        fill(cells, column, row - 1, k, accepted);
      }
      cells[row][column] = ConnectK.EMPTY;
    }
  }

  @Test
  void pastedTextIsRead() {
    ConnectK board = ConnectK.empty(2, 3, 3).after("[2, 2]");
    assertThat(ConnectK.of("\r\n–\u00a0o _\r\n· x .\r\n", 3)).isEqualTo(board);
    ConnectK wide = ConnectK.empty(2, 12, 3);
    assertThat(wide.after("12, 1 10")).isEqualTo(wide.play(12).play(1).play(10));
    assertThatThrownBy(() -> wide.after("4453")).hasMessageContaining("spaces between them");
  }

  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.oneOf(
        Arbitraries.strings().ofMaxLength(20),
        Arbitraries.strings().withChars("XO../ \n").ofMaxLength(9),
        Arbitraries.strings().withChars("0123456789 ,-").ofMaxLength(12));
  }

  @Property(seed = "4", tries = 1000)
  void anyTextGivesABoardThatReadsBackOrAClearError(@ForAll("texts") String text) {
    for (int reader = 0; reader < 3; reader++) {
      ConnectK board;
      try {
        board = reader == 0 ? ConnectK.of(text, 3) : ConnectK.empty(3, 7 * reader, 3).after(text);
      } catch (BadInputException e) {
        assertThat(e.getMessage()).endsWith(".");
        continue;
      }
      assertThat(ConnectK.of(board.toString(), 3)).isEqualTo(board);
    }
  }
}
