package plyground.cli;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import plyground.core.internal.Text;
import plyground.game.Player;

/** Games between two programs, A and B, which take turns to go first. */
record Duel(Duration timeout, int rounds, Die die, PrintWriter out) {
  private static final List<String> NAMES = List.of("A", "B");

  /** Plays and reports the games, and tells whether they all ended without a forfeit. */
  boolean play(List<String> commands, int games) {
    out.println("A: " + commands.get(0));
    out.println("B: " + commands.get(1));
    List<Launch> launches = commands.stream().map(line -> Launch.shell(line, null)).toList();
    int[] wins = new int[2];
    int forfeits = 0;
    for (int game = 0; game < games; game++) {
      int x = game % 2;
      int o = 1 - x;
      out.println();
      out.println("Game " + (game + 1) + ": " + NAMES.get(x) + " is X, " + NAMES.get(o) + " is O.");
      GameResult ruling = Referee.play(launches.get(x), launches.get(o), timeout, die, rounds);
      ruling.reportWithBoard(NAMES.get(x), NAMES.get(o)).indent(2).lines().forEach(out::println);
      out.flush();
      ruling.winner().ifPresent(side -> wins[side == Player.MAX ? x : o]++);
      forfeits += ruling.forfeit() == null ? 0 : 1;
    }
    out.println();
    out.println(
        Text.format(
            "A won %d, B won %d, %d unfinished, %s.",
            wins[0], wins[1], games - wins[0] - wins[1], Text.count(forfeits, "forfeit")));
    return forfeits == 0;
  }
}
