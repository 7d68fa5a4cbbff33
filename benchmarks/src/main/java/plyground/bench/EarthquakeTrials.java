package plyground.bench;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import plyground.adversarial.Agent;
import plyground.adversarial.Decision;
import plyground.adversarial.Match;
import plyground.core.internal.Text;
import plyground.experiment.Batch;
import plyground.game.Player;
import plyground.game.Position;
import plyground.problems.earthquake.Earthquake;

/** The nodes that the Earthquake computer saves, and the games that it wins. All is seeded. */
final class EarthquakeTrials {
  private static final List<String> HEADINGS = List.of("Connect Earthquake", "Measured");
  private static final int SEARCH_DEPTH = 8;
  private static final int OPENING_MOVES = 12;
  private static final int PLAYING_DEPTH = 7;
  private static final int MOST_MOVES = 400;
  private static final double ROUNDING = 1e-9;

  private EarthquakeTrials() {}

  static void report(boolean isShort, Report report) {
    pruning(isShort ? 1 : 8, report);
    int scale = isShort ? 10 : 1;
    strength("random play", Agent.random(), 100 / scale, report);
    strength("depth-3 expectiminimax", Agent.expectiminimax(3), 200 / scale, report);
  }

  private static void pruning(int positions, Report report) {
    long pruned = 0;
    long unpruned = 0;
    for (Earthquake position : midGames(positions)) {
      Decision ours = Agent.deepeningStar(SEARCH_DEPTH, -1, 1).decide(position);
      Decision plain = Agent.expectiminimax(SEARCH_DEPTH).decide(position);
      if (Math.abs(ours.value() - plain.value()) > ROUNDING) {
        Verify.same("The value of\n" + position, ours.value(), plain.value());
      }
      pruned += ours.nodes();
      unpruned += plain.nodes();
    }
    double ratio = (double) unpruned / pruned;
    report.add(
        HEADINGS,
        "Depth " + SEARCH_DEPTH + ", beside unpruned expectiminimax",
        Text.format(
            "%,d nodes against %,d in %s: %s fewer",
            pruned, unpruned, Text.count(positions, "position"), Units.times(ratio)));
  }

  /** Positions from random play, without those decided within four moves, which flatter pruning. */
  private static List<Earthquake> midGames(int count) {
    var random = new Random(1);
    return Stream.generate(
            () ->
                Match.play(
                        Earthquake.empty(), Agent.random(), Agent.random(), random, OPENING_MOVES)
                    .end())
        .filter(position -> !position.isOver())
        .filter(
            position -> Agent.expectiminimax(4, (Earthquake p) -> 0).decide(position).value() == 0)
        .limit(count)
        .toList();
  }

  private static void strength(
      String against, Agent<Position<?, ?>> rival, int games, Report report) {
    int each = games / 2;
    Agent<Position<?, ?>> computer = Agent.deepeningStar(PLAYING_DEPTH, -1, 1);
    int asX = wins(Player.MAX, computer, rival, each);
    int asO = wins(Player.MIN, rival, computer, each);
    report.add(
        HEADINGS,
        "Depth " + PLAYING_DEPTH + " against " + against,
        Text.format("wins %d of %d: %d as X, %d as O", asX + asO, games, asX, asO));
  }

  private static int wins(
      Player seat, Agent<Position<?, ?>> x, Agent<Position<?, ?>> o, int games) {
    return Batch.run(
            games,
            42,
            random -> Match.play(Earthquake.empty(), x, o, random, MOST_MOVES).trial(seat))
        .solved()
        .size();
  }
}
