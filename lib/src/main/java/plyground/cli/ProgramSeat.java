package plyground.cli;

import static plyground.cli.Forfeit.exhibit;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import plyground.cli.Forfeit.Reason;
import plyground.core.internal.Text;
import plyground.game.Player;
import plyground.problems.earthquake.Earthquake;
import plyground.problems.earthquake.Earthquake.Move;

/** Speaks the user's half of the protocol to a program, and checks every byte of the other half. */
final class ProgramSeat implements Seat {
  private static final String EMPTY_ROW = "| | | | | | | |\n";
  private static final String NUMBERS = "|1|2|3|4|5|6|7|\n";
  private static final int EXTRA_EVIDENCE = 80;
  private static final Pattern NOT_ASCII = Pattern.compile("[^ -~]");

  /** How each text begins that can follow a board while the game goes on. */
  private static final List<String> PLAYING_ON =
      List.of("Please enter a slot", "Did an earthquake", "Board After");

  private final Program program;
  private final Player side;
  private final boolean rollsItself;

  /** The position on the last board that the program printed. */
  private Earthquake shown = Earthquake.empty();

  ProgramSeat(Program program, Player side, boolean rollsItself) {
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
      Move move = game.moves().get(boards.indexOf(printed));
      shown = game.play(move);
      return move;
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
    shown = game.play(game.moves().get(outcome));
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
    shown = game.play(move);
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
      throw departure(
          text, printed.length() - 1, printed + program.readWhatFollows(EXTRA_EVIDENCE));
    }
  }

  /** The program printed something else than the text, from this place on. */
  private Forfeit departure(String text, int place, String printed) {
    String evidence = exhibit("Expected", visible(text)) + exhibit("It printed", visible(printed));
    if (shown.isOver() && PLAYING_ON.stream().anyMatch(printed::startsWith)) {
      return forfeit(Reason.MISSED_WIN, "It plays on after the end." + evidence + board());
    }
    if (!shown.isOver()
        && Stream.of(Protocol.I_WIN, Protocol.YOU_WIN).anyMatch(printed::startsWith)) {
      return forfeit(
          Reason.FALSE_WIN,
          "It ends the game, but nobody has four in a line." + evidence + board());
    }
    return forfeit(
        Reason.WRONG_TEXT,
        Text.format(
                "Character %d of this text must be %s, but it printed %s.",
                place + 1, named(text.charAt(place)), named(printed.charAt(place)))
            + evidence
            + (shown.isOver() ? board() : ""));
  }

  /** The true board, and the line that has ended the game if there is one. */
  private String board() {
    return exhibit(
        WinningLine.in(shown).map(line -> line + ", so the game is over").orElse("The board"),
        shown.board());
  }

  private static String named(char c) {
    return switch (c) {
      case ' ' -> "a space";
      case '\n', '\r' -> "a line break";
      default -> visible(String.valueOf(c));
    };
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
        // A prompt that has begun needs no more thought. A board is printed in many steps.
        boolean isCutShort = at > 0 && !fitting.get(0).endsWith(NUMBERS);
        String missing = isCutShort ? fitting.get(0).substring(at) : "";
        throw silence(next, awaited, printed.toString(), missing);
      }
      char c = (char) next;
      printed.append(c);
      fitting = fitting.stream().filter(text -> text.charAt(at) == c).toList();
    }
    return printed.toString();
  }

  private Forfeit silence(int cause, String awaited, String printed, String missing) {
    String evidence =
        exhibit("Expected", awaited)
            + exhibit("It printed only", missing.isEmpty() ? printed : visible(printed))
            + (shown.isOver() ? board() : "");
    String seconds = Text.number(program.timeout().toMillis() / 1000.0);
    if (cause == Program.LATE && !missing.isEmpty()) {
      return forfeit(
          Reason.WRONG_TEXT,
          Text.format(
              "Its text stops too early: %s is missing at the end.%s%s",
              missing.length() == 1 ? named(missing.charAt(0)) : visible(missing),
              evidence,
              errors()));
    }
    if (cause == Program.LATE) {
      return forfeit(
          Reason.TIME_OUT,
          Text.format(
              "It took more than %s s. A program must answer within that time, and flush what it"
                  + " prints.%s%s",
              seconds, evidence, errors()));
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

  /** Text in quotation marks, with white space and bytes beyond ASCII spelt out. */
  private static String visible(String text) {
    String oneLine = text.replace("\r\n", "\n").replace("\n", "\\n").replace("\t", "\\t");
    return '"'
        + NOT_ASCII
            .matcher(oneLine)
            .replaceAll(c -> Text.format("\\\\x%02x", (int) c.group().charAt(0)))
        + '"';
  }

  private String errors() {
    return exhibit("Its standard error ends", program.errors());
  }

  private Forfeit forfeit(Reason reason, String explanation) {
    return new Forfeit(side, reason, explanation);
  }
}
