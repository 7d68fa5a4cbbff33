package plyground.adversarial;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import plyground.core.BadInputException;
import plyground.core.internal.Listener;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.core.internal.Traces;
import plyground.game.Player;
import plyground.game.Position;
import plyground.game.internal.CheckedGame;

/** Every agent against every other, from both seats. The same seed gives the same results. */
public final class Tournament {
  private static final int MOST_AGENTS = 32;
  private static final int MOST_GAMES = 1_000_000;

  /** How the games went with one agent as MAX and another as MIN. */
  public record Pairing(
      String max, String min, int maxWins, int draws, int minWins, int unfinished) {}

  /** One agent's games from both seats, and the nodes that it searched in them. */
  public record Standing(
      String agent, int wins, int draws, int losses, int unfinished, long nodes) {
    /** The share of the points on offer: a win is 1, and a draw or an unfinished game is 1/2. */
    public double score() {
      return (wins + (draws + unfinished) / 2.0) / (wins + draws + losses + unfinished);
    }
  }

  private final List<String> names;
  private final List<Pairing> pairings = new ArrayList<>();
  private final long[] nodes;

  private Tournament(List<String> names) {
    this.names = names;
    nodes = new long[names.size()];
  }

  /**
   * Each pair of agents plays so many games from each seat. Without chance or a random agent those
   * games are all alike, and one is enough. If an agent throws or plays an illegal move, the
   * tournament stops with an error that names it.
   */
  @SafeVarargs
  public static <P extends Position<P, M>, M> Tournament play(
      P start, int games, long seed, Agent<? super P>... agents) {
    List<Agent<? super P>> field = new ArrayList<>();
    for (Agent<? super P> agent : agents) {
      field.add(agent);
    }
    return play(start, games, seed, field);
  }

  /** The same, for a list of agents. */
  public static <P extends Position<P, M>, M> Tournament play(
      P start, int games, long seed, List<? extends Agent<? super P>> agents) {
    Require.between("The number of agents", agents.size(), 2, MOST_AGENTS);
    Require.between("The number of games from each seat", games, 1, MOST_GAMES);
    if (start.isOver()) {
      throw new BadInputException("This game is over. Start from a position with moves to play.");
    }
    Tournament tournament = new Tournament(distinctNames(agents));
    long total = (long) games * agents.size() * (agents.size() - 1);
    try (Listener.Progress progress = Listener.current().start("Tournament", total)) {
      for (int max = 0; max < agents.size(); max++) {
        for (int min = 0; min < agents.size(); min++) {
          if (max != min) {
            Random seeds = new Random(seed); // every pairing meets the same luck
            Tally tally = tournament.new Tally(max, min);
            for (int game = 1; game <= games; game++) {
              tally.add(tally.play(game, start, agents, new Random(seeds.nextLong())));
              progress.update((long) tournament.pairings.size() * games + game);
            }
            tournament.pairings.add(tally.pairing());
          }
        }
      }
    }
    return tournament;
  }

  private static List<String> distinctNames(List<? extends Agent<?>> agents) {
    List<String> names = new ArrayList<>();
    for (Agent<?> agent : agents) {
      String name = agent.name();
      for (int copy = 2; names.contains(name); copy++) {
        name = agent.name() + " (" + copy + ")";
      }
      names.add(name);
    }
    return names;
  }

  /** The results of each ordered pair of agents, in the order that the agents were given. */
  public List<Pairing> pairings() {
    return List.copyOf(pairings);
  }

  /** The agents, best score first. */
  public List<Standing> standings() {
    return names.stream()
        .map(this::standing)
        .sorted(Comparator.comparingDouble(Standing::score).reversed())
        .toList();
  }

  private Standing standing(String agent) {
    int wins = 0;
    int draws = 0;
    int losses = 0;
    int unfinished = 0;
    for (Pairing pairing : pairings) {
      boolean isMax = pairing.max().equals(agent);
      if (isMax || pairing.min().equals(agent)) {
        wins += isMax ? pairing.maxWins() : pairing.minWins();
        losses += isMax ? pairing.minWins() : pairing.maxWins();
        draws += pairing.draws();
        unfinished += pairing.unfinished();
      }
    }
    return new Standing(agent, wins, draws, losses, unfinished, nodes[names.indexOf(agent)]);
  }

  @Override
  public String toString() {
    return standings().stream()
        .map(
            s ->
                Text.format(
                    "%s: %.1f%%, %,d won, %,d drawn, %,d lost%s",
                    s.agent(),
                    100 * s.score(),
                    s.wins(),
                    s.draws(),
                    s.losses(),
                    s.unfinished() == 0 ? "" : Text.format(", %,d unfinished", s.unfinished())))
        .collect(Collectors.joining("\n"));
  }

  /** Counts one pairing's games, so that no match has to be kept. */
  private final class Tally {
    private final int max;
    private final int min;
    private int maxWins;
    private int draws;
    private int minWins;
    private int unfinished;

    Tally(int max, int min) {
      this.max = max;
      this.min = min;
    }

    <P extends Position<P, M>, M> Match<P, M> play(
        int game, P start, List<? extends Agent<? super P>> agents, Random random) {
      return Match.play(
          start,
          random,
          Match.USUAL_LENGTH,
          names.get(max),
          names.get(min),
          position -> {
            int mover = position.toMove() == Player.MAX ? max : min;
            try {
              return Match.ask(agents.get(mover), position, random);
            } catch (CancellationException stopped) {
              throw stopped;
            } catch (RuntimeException | AssertionError | StackOverflowError e) {
              throw failure(mover, game, position, e);
            }
          });
    }

    /** Says whose turn went wrong. The trace still leads to the line in the agent's own code. */
    private BadInputException failure(
        int mover, int game, Position<?, ?> position, Throwable cause) {
      String message =
          Text.format(
              "The tournament stopped at a move of %s, who played %s in game %,d against %s. ",
              Text.quote(names.get(mover)),
              position.toMove(),
              game,
              Text.quote(names.get(mover == max ? min : max)));
      BadInputException failure =
          cause instanceof BadInputException
              ? new BadInputException(message + cause.getMessage())
              : CheckedGame.mistake(message + "It threw " + cause + " in this position:", position);
      failure.setStackTrace(cause.getStackTrace());
      failure.initCause(Traces.keepCallersOnly(cause));
      return Traces.keepCallersOnly(failure);
    }

    void add(Match<?, ?> match) {
      if (!match.isFinished()) {
        unfinished++;
      } else if (match.utility() > 0) {
        maxWins++;
      } else if (match.utility() < 0) {
        minWins++;
      } else {
        draws++;
      }
      for (Match.Turn<?> turn : match.turns()) {
        nodes[turn.player() == Player.MAX ? max : min] += turn.nodes();
      }
    }

    Pairing pairing() {
      return new Pairing(names.get(max), names.get(min), maxWins, draws, minWins, unfinished);
    }
  }
}
