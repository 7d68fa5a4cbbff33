package plyground.cli;

import static plyground.cli.Forfeit.exhibit;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import plyground.cli.Forfeit.Reason;
import plyground.core.internal.Text;
import plyground.game.Player;
import plyground.problems.earthquake.Earthquake;
import plyground.problems.earthquake.Earthquake.Move;

/** Speaks the user's half of the protocol to a program, and checks every byte of the other half. */
final class Contestant implements Seat {
  private static final String EMPTY_ROW = "| | | | | | | |\n";
  private static final String NUMBERS = "|1|2|3|4|5|6|7|\n";
  private static final int EXTRA_EVIDENCE = 80;

  private final Program program;
  private final Player side;
  private final boolean rollsItself;

  Contestant(Program program, Player side, boolean rollsItself) {
    this.program = program;
    this.side = side;
    this.rollsItself = rollsItself;
  }

  @Override
  public void open() throws Forfeit {
    answer(Protocol.GO_FIRST, side == Player.MIN ? "y" : "n");
    answer(Protocol.WHO_ROLLS, rollsItself ? "y" : "n");
    expectBoard(List.of(Earthquake.empty().board()), "The first board is wrong.");
  }

  @Override
  public Move move(Earthquake game) throws Forfeit {
    expect(Protocol.MY_MOVE);
    List<String> boards = boardsAfter(game);
    String printed = read(boards, "the board after its move");
    if (boards.contains(printed)) {
      return game.moves().get(boards.indexOf(printed));
    }
    String board = restOfBoard(printed, game.board());
    String evidence = exhibit("Before", game.board()) + exhibit("It printed", board);
    if (isWellDrawn(board)) {
      String piece = side == Player.MAX ? "X" : "O";
      throw forfeit(
          Reason.ILLEGAL_MOVE, "A move adds one " + piece + " on top of one slot." + evidence);
    }
    throw forfeit(
        Reason.WRONG_BOARD,
        "A board has one empty row, the rows of pieces, and the slots' numbers." + evidence);
  }

  @Override
  public Optional<Move> roll(Earthquake game) throws Forfeit {
    if (!rollsItself) {
      return Optional.empty();
    }
    expect(Protocol.QUAKE_CHECK);
    int outcome =
        expectBoard(boardsAfter(game), "The die leaves the board alone, or takes its bottom row.");
    return Optional.of(game.moves().get(outcome));
  }

  @Override
  public void tell(Earthquake game, Move move) throws Forfeit {
    List<String> board = List.of(game.play(move).board());
    if (move.isRoll()) {
      answer(Protocol.DID_IT_QUAKE, move == Move.QUAKE ? "y" : "n");
      expect(Protocol.QUAKE_CHECK);
      expectBoard(
          board, "The board after " + (move == Move.QUAKE ? "a" : "no") + " quake is wrong.");
    } else {
      answer(Protocol.ENTER_SLOT, move.toString());
      expect(Protocol.YOUR_MOVE);
      expectBoard(board, "The board after its opponent's move in slot " + move + " is wrong.");
    }
  }

  @Override
  public void finish(boolean hasWon) throws Forfeit {
    expect(hasWon ? Protocol.I_WIN : Protocol.YOU_WIN);
    int next = program.read();
    next = next == '\r' ? program.read() : next;
    next = next == '\n' ? program.read() : next;
    if (next >= 0) {
      String extra = (char) next + program.readWhatFollows(EXTRA_EVIDENCE);
      throw forfeit(
          Reason.WRONG_TEXT,
          "It must print nothing more once the game is over."
              + exhibit("It printed", visible(extra)));
    }
    OptionalInt status = program.awaitExit();
    if (status.isEmpty()) {
      throw forfeit(Reason.TIME_OUT, "It did not exit once the game was over.");
    }
    if (status.getAsInt() != 0) {
      throw forfeit(
          Reason.CRASH, "It exited with status " + status.getAsInt() + ", not 0." + errors());
    }
  }

  private static List<String> boardsAfter(Earthquake game) {
    return game.moves().stream().map(move -> game.play(move).board()).toList();
  }

  private void answer(String question, String answer) throws Forfeit {
    expect(question);
    program.type(answer);
  }

  private void expect(String text) throws Forfeit {
    String printed = read(List.of(text), visible(text));
    if (!printed.equals(text)) {
      String all = printed + program.readWhatFollows(EXTRA_EVIDENCE);
      throw forfeit(
          Reason.WRONG_TEXT,
          ("Its text departs from the protocol at character " + printed.length() + " of this.")
              + exhibit("Expected", visible(text))
              + exhibit("It printed", visible(all)));
    }
  }

  /** Which of the boards the program prints. */
  private int expectBoard(List<String> boards, String otherwise) throws Forfeit {
    String printed = read(boards, "a board");
    if (!boards.contains(printed)) {
      throw forfeit(
          Reason.WRONG_BOARD,
          otherwise
              + exhibit("Expected", String.join("or\n", boards))
              + exhibit("It printed", restOfBoard(printed, boards.get(0))));
    }
    return boards.indexOf(printed);
  }

  /** Reads one of the texts, or as far as the first byte that fits none. CRLF counts as LF. */
  private String read(List<String> texts, String awaited) throws Forfeit {
    StringBuilder printed = new StringBuilder();
    List<String> fitting = texts;
    while (!fitting.isEmpty() && fitting.get(0).length() > printed.length()) {
      int at = printed.length();
      int next = program.read();
      if (next == '\r' && fitting.get(0).charAt(at) == '\n') {
        next = program.read();
      }
      if (next < 0) {
        throw silence(next, awaited, printed.toString());
      }
      char c = (char) next;
      printed.append(c);
      fitting = fitting.stream().filter(text -> text.charAt(at) == c).toList();
    }
    return printed.toString();
  }

  private Forfeit silence(int cause, String awaited, String printed) {
    String evidence = exhibit("Expected", awaited) + exhibit("It printed only", printed);
    if (cause == Program.LATE) {
      return forfeit(
          Reason.TIME_OUT,
          Text.format(
              "It took more than %s s. Does it think too long, or not flush its output?%s%s",
              Text.number(program.timeout().toMillis() / 1000.0), evidence, errors()));
    }
    OptionalInt status = program.awaitExit();
    String end =
        status.isPresent() ? "exited with status " + status.getAsInt() : "closed its output";
    return forfeit(Reason.CRASH, "It " + end + " too early." + evidence + errors());
  }

  private String restOfBoard(String start, String similar) {
    int most = Math.max(0, similar.length() - start.length()) + EXTRA_EVIDENCE;
    String text = (start + program.readWhatFollows(most)).replace("\r\n", "\n");
    return text.contains(NUMBERS) ? text.substring(0, text.indexOf(NUMBERS)) + NUMBERS : text;
  }

  private static boolean isWellDrawn(String board) {
    return board.startsWith(EMPTY_ROW)
        && !board.startsWith(EMPTY_ROW + EMPTY_ROW)
        && board.endsWith(NUMBERS)
        && board.lines().filter(row -> !row.matches("(\\|[XO ]){7}\\|")).count() == 1;
  }

  /** Text in quotation marks and with its line breaks spelt out, so that white space shows. */
  private static String visible(String text) {
    return '"' + text.replace("\n", "\\n") + '"';
  }

  private String errors() {
    return exhibit("Its standard error ends", program.errors());
  }

  private Forfeit forfeit(Reason reason, String explanation) {
    return new Forfeit(side, reason, explanation);
  }
}
