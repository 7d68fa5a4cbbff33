package plyground.cli;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import plyground.cli.WinningLine.Direction;
import plyground.game.Player;
import plyground.problems.earthquake.Earthquake.Move;

/**
 * Checks one program against the protocol: from both seats, with both answers to the earthquake
 * question, and against a careless and a strong opponent, to see it both win and lose. Further
 * games follow while a kind of line has ended no game, or while its die is in doubt.
 */
final class ProtocolCheck {
  /** No game is over by then, and the board has pieces that must fall. */
  private static final int ROUND_OF_SURE_QUAKE = 2;

  private static final int MOST_GAMES_FOR_LINES = 8;

  /** Even games of three rolls each then show a die that never quakes. */
  private static final int MOST_GAMES_FOR_DIE = 40;

  private record Game(Player side, GameResult ruling) {}

  private final Launch launch;
  private final Duration timeout;
  private final int rounds;
  private final Die die;
  private final PrintWriter out;
  private final TestOpponent sparring;
  private final List<Game> games = new ArrayList<>();
  private final Set<Direction> unseen = EnumSet.allOf(Direction.class);
  private final DieRecord rolls = new DieRecord();

  ProtocolCheck(Launch launch, Duration timeout, int rounds, Die die, PrintWriter out) {
    this.launch = launch;
    this.timeout = timeout;
    this.rounds = rounds;
    this.die = die;
    this.out = out;
    sparring = new TestOpponent(die);
  }

  /** Plays and reports the games, and tells whether the program kept to the protocol in all. */
  boolean check() {
    for (Player side : List.of(Player.MAX, Player.MIN)) {
      for (boolean rollsItself : List.of(false, true)) {
        play(side, rollsItself, sparring.careless(), "against careless play");
        if (games.size() == 1 && failures() == 1 && games.get(0).ruling.moves().isEmpty()) {
          out.println();
          out.println("The program fails before the first move, so no more games are played.");
          return false;
        }
        play(side, rollsItself, sparring.strong(), "against strong play");
      }
    }
    for (int i = 0; i < MOST_GAMES_FOR_LINES && failures() == 0 && !unseen.isEmpty(); i++) {
      play(inTurn(i), true, sparring.steeringTo(unseen), "to see another kind of line");
    }
    for (int i = 0; i < MOST_GAMES_FOR_DIE && failures() == 0 && rolls.isInDoubt(); i++) {
      play(inTurn(i), true, sparring.steeringTo(Set.of()), "to see more rolls");
    }
    return summarise();
  }

  private static Player inTurn(int game) {
    return game % 2 == 0 ? Player.MAX : Player.MIN;
  }

  private void play(Player side, boolean rollsItself, Seat opponent, String purpose) {
    boolean isX = side == Player.MAX;
    IntFunction<Move> own = round -> round == ROUND_OF_SURE_QUAKE ? Move.QUAKE : die.roll();
    GameResult ruling;
    try (Program program = new Program(launch, timeout)) {
      Seat contestant = new ProgramSeat(program, side, rollsItself);
      ruling = Referee.play(isX ? contestant : opponent, isX ? opponent : contestant, own, rounds);
    }
    games.add(new Game(side, ruling));
    WinningLine.in(ruling.end()).ifPresent(line -> unseen.remove(line.direction()));
    if (rollsItself) {
      rolls.add(ruling.moves());
    }
    out.println(
        (ruling.forfeit() == null ? "ok    " : "FAIL  ")
            + (isX ? "As X, " : "As O, ")
            + (rollsItself ? "rolling the die itself, " : "asking about quakes, ")
            + purpose);
    String report =
        ruling.report(isX ? "The program" : "The referee", isX ? "The referee" : "The program");
    report.indent(6).lines().forEach(out::println);
    out.flush();
  }

  private long failures() {
    return games.stream().filter(game -> game.ruling.forfeit() != null).count();
  }

  private boolean summarise() {
    out.println();
    if (failures() > 0) {
      out.println(
          "The program broke the protocol in " + failures() + " of " + games.size() + " games.");
      return false;
    }
    rolls.report().lines().forEach(out::println);
    if (rolls.isUnfair()) {
      out.println("The program fails, because its die is not fair.");
      return false;
    }
    List<Boolean> wins =
        games.stream()
            .flatMap(game -> game.ruling.winner().map(game.side::equals).stream())
            .toList();
    if (!wins.contains(true)) {
      out.println("It never won, so \"" + Protocol.I_WIN + "\" is unchecked.");
    }
    if (!wins.contains(false)) {
      out.println("It never lost, so \"" + Protocol.YOU_WIN + "\" is unchecked.");
    }
    for (Direction line : unseen) {
      out.println("No game ended with four in " + line + ", so test that yourself.");
    }
    out.println("The program kept to the protocol in all " + games.size() + " games.");
    return true;
  }
}
