package plyground.exercise.internal.connect;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import plyground.exercise.Code;
import plyground.exercise.internal.answer.Answer;
import plyground.exercise.internal.answer.Names;
import plyground.exercise.internal.answer.Numbers;
import plyground.exercise.internal.answer.Part;
import plyground.exercise.internal.answer.Tuples;
import plyground.exercise.internal.code.CodeFault;
import plyground.exercise.internal.code.CodeMarker;
import plyground.exercise.internal.code.CodeMarker.FailedPart;
import plyground.exercise.internal.code.CodeRunner;
import plyground.exercise.internal.credit.Hint;
import plyground.exercise.internal.credit.Mark;
import plyground.exercise.internal.credit.MarkSheet;
import plyground.exercise.internal.credit.Verdict;
import plyground.problems.connect.ConnectArrays;
import plyground.problems.connect.ConnectK;
import plyground.view.View;

/**
 * The check of depths at which X wins, and of depths at which O wins. Who wins depends on the order
 * of ties, so the games are played by the student's own code.
 */
public final class WinningDepthsCheck {
  private static final int DEEPEST = 7;

  /** A whole game on the full board takes far longer than one search. */
  private static final int LENGTH = 5;

  private static final List<String> PLAYERS = List.of("X", "O");
  private static final Part<List<Integer>> DEPTHS =
      Tuples.of(
          PLAYERS,
          Names.of(PLAYERS, "")
              .also(name -> Stream.of("depth " + name, name + " depth", name + "'s depth"))
              .one(),
          Numbers.COUNT.filter(depth -> depth >= 1 && depth <= DEEPEST),
          "Give X's depth and then O's, each from 1 to " + DEEPEST + ", as in \"5, 6\".");

  private final Code.SelfPlay selfPlay;
  private final ConnectK empty;
  private final CodeMarker marker;
  private final MarkSheet<String> sheet = new MarkSheet<>("games");
  private final List<String> results = new ArrayList<>();
  private final List<View> boards = new ArrayList<>();
  private @Nullable List<FailedPart> failed;

  private WinningDepthsCheck(CodeMarker marker, Code.SelfPlay selfPlay, ConnectK start) {
    this.marker = marker;
    this.selfPlay = selfPlay;
    this.empty = ConnectK.empty(start.rows(), start.columns(), start.k());
  }

  public static Verdict run(
      CodeMarker marker, Code.SelfPlay selfPlay, ConnectK start, String xWins, String oWins) {
    if (Answer.isBlank(xWins) && Answer.isBlank(oWins)) {
      return Verdict.blank();
    }
    WinningDepthsCheck check = new WinningDepthsCheck(marker, selfPlay, start);
    return CodeRunner.during(runner -> check.judge(runner, xWins, oWins));
  }

  private Verdict judge(CodeRunner runner, String xWins, String oWins) {
    Optional<ConnectGame> first = read(xWins, "X");
    Optional<ConnectGame> second = read(oWins, "O");
    if (first.isPresent() && first.equals(second)) {
      return new Hint("Both answers give the same depths, but a game has one winner.").wrong();
    }
    first.ifPresent(game -> play(runner, game, "X"));
    second.ifPresent(game -> play(runner, game, "O"));
    Verdict verdict = sheet.verdict(String.join("\n", results));
    return CodeMarker.mendFirst(
        verdict.isRight() ? List.of() : failedParts(),
        boards.isEmpty() ? verdict : verdict.showing(View.row(boards)));
  }

  private Optional<ConnectGame> read(String answer, String winner) {
    Optional<List<Integer>> depths = Answer.ifReadable(() -> Answer.one(DEPTHS, answer));
    if (depths.isEmpty()) {
      sheet.unread(Answer.isBlank(answer) ? List.of() : List.of(DEPTHS.fault(Answer.span(answer))));
      sheet.add(
          winner,
          Mark.MISSING,
          () -> new Hint("The depths at which " + winner + " wins are still missing."));
    }
    return depths.map(two -> new ConnectGame(empty, two.get(0), two.get(1)));
  }

  private void play(CodeRunner runner, ConnectGame game, String wanted) {
    String depths = "With X at depth " + game.depthX() + " and O at depth " + game.depthO();
    try {
      int[][] last = runner.call(() -> game.playedBy(selfPlay), game::picture, LENGTH);
      boards.add(Boards.draw(depths, last));
      boolean isReachable = game.endingOn(last).isPresent();
      // Depths that were found with a slip count too, once that slip has been paid for.
      if (!isReachable
          && !(game.isBoard(last) && ConnectArrays.isTerminal(last, empty.k()) && isPaidFor())) {
        sheet.add(
            wanted,
            Mark.WRONG,
            () -> new Hint(depths + ", your final board is not one that alpha-beta can reach."));
        return;
      }
      double value = ConnectArrays.evaluate(last, empty.k());
      String winner = value == ConnectK.X ? "X" : value == ConnectK.O ? "O" : "nobody";
      String result = depths + ", " + winner + " wins.";
      results.add(result);
      sheet.add(
          wanted,
          !winner.equals(wanted) ? Mark.WRONG : isReachable ? Mark.RIGHT : Mark.CARRIED,
          () -> new Hint(result + " Find depths at which " + wanted + " wins."));
    } catch (CodeFault fault) {
      boards.add(fault.picture());
      sheet.add(
          wanted, Mark.WRONG, () -> new Hint((fault.text() + "\n" + runner.warning()).strip()));
    }
  }

  private boolean isPaidFor() {
    return !failedParts().isEmpty()
        && failedParts().stream().allMatch(part -> part.verdict().earned() > 0);
  }

  private List<FailedPart> failedParts() {
    failed = failed == null ? marker.failedParts() : failed;
    return failed;
  }
}
