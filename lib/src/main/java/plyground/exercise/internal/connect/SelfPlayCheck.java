package plyground.exercise.internal.connect;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import plyground.exercise.Code;
import plyground.exercise.internal.code.ArrayPictures;
import plyground.exercise.internal.code.CodeFault;
import plyground.exercise.internal.code.CodeRunner;
import plyground.exercise.internal.code.MethodCheck;
import plyground.exercise.internal.credit.Catalogue;
import plyground.exercise.internal.credit.Mistake;
import plyground.problems.connect.ConnectK;
import plyground.view.View;

/** The check of whole games that a student's alpha-beta plays against itself. */
public final class SelfPlayCheck extends MethodCheck<ConnectGame, int[][], Mistake> {
  /** Rows, columns and k. Each kind of board gives several games, a little wider or higher. */
  private static final int[][] SIZES = {{2, 3, 3}, {3, 4, 4}, {4, 4, 4}};

  private static final int GAMES_EACH = 8;
  private static final int DEEPEST = 3;

  private static final Mistake DEPTHS_SWAPPED =
      Mistake.slip("depths swapped", "X searches to depthO, and O to depthX.");
  private static final Mistake ALWAYS_DEPTH_X =
      Mistake.slip("one depth for both players", "Both players search to depthX.");
  private static final Mistake ALWAYS_DEPTH_O =
      Mistake.slip("one depth for both players", "Both players search to depthO.");
  private static final Mistake O_FIRST = Mistake.slip("O moves first", "O moves first. X must.");
  private static final Catalogue<Mistake> MISTAKES =
      Catalogue.of(DEPTHS_SWAPPED, ALWAYS_DEPTH_X, ALWAYS_DEPTH_O, O_FIRST);

  private final Code.SelfPlay selfPlay;

  public SelfPlayCheck(Code.SelfPlay selfPlay) {
    super("games", MISTAKES);
    this.selfPlay = selfPlay;
  }

  @Override
  protected List<ConnectGame> questions(Random random) {
    List<ConnectGame> games = new ArrayList<>();
    for (int[] size : SIZES) {
      int end = games.size() + GAMES_EACH;
      while (games.size() < end) {
        ConnectK empty =
            ConnectK.empty(size[0] + random.nextInt(3), size[1] + random.nextInt(3), size[2]);
        ConnectGame game =
            new ConnectGame(empty, 1 + random.nextInt(DEEPEST), 1 + random.nextInt(DEEPEST));
        if (!games.contains(game)) {
          games.add(game);
        }
      }
    }
    games.sort(Comparator.comparingInt(game -> game.empty().rows() * game.empty().columns()));
    return games;
  }

  @Override
  protected int[][] ask(CodeRunner runner, ConnectGame game) {
    int[][] last = runner.call(() -> game.playedBy(selfPlay), game::picture);
    if (!game.isBoard(last)) {
      throw new CodeFault(
          "For " + game.describe() + ", your code returns no board of that size.",
          () -> Boards.draw("Yours", last));
    }
    return ArrayPictures.copy(last);
  }

  @Override
  protected Optional<CodeFault> judge(ConnectGame game, int[][] last) {
    if (game.endingOn(last).isPresent()) {
      return Optional.empty();
    }
    return Optional.of(
        new CodeFault(
            game.describe() + ", cannot end on your board, in any order of ties.",
            () ->
                View.row(
                    Boards.draw("It can end like this", game.usualEnd()),
                    Boards.draw("Yours", last))));
  }

  @Override
  protected boolean fits(List<Mistake> slips, List<Evidence<ConnectGame, int[][]>> evidence) {
    return evidence.stream().allMatch(one -> fits(slips, one.question(), one.answer()));
  }

  /** A game in which O moves first is a usual one with the pieces and the depths exchanged. */
  private static boolean fits(List<Mistake> slips, ConnectGame game, int[][] last) {
    boolean isSwapped = slips.contains(DEPTHS_SWAPPED);
    int x = isSwapped || slips.contains(ALWAYS_DEPTH_O) ? game.depthO() : game.depthX();
    int o = isSwapped || slips.contains(ALWAYS_DEPTH_X) ? game.depthX() : game.depthO();
    if (!slips.contains(O_FIRST)) {
      return new ConnectGame(game.empty(), x, o).endingOn(last).isPresent();
    }
    int[][] exchanged =
        Arrays.stream(last)
            .map(row -> Arrays.stream(row).map(piece -> -piece).toArray())
            .toArray(int[][]::new);
    return new ConnectGame(game.empty(), o, x).endingOn(exchanged).isPresent();
  }
}
