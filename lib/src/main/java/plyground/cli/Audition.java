package plyground.cli;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import plyground.core.internal.Text;
import plyground.game.Player;
import plyground.problems.earthquake.Earthquake;
import plyground.problems.earthquake.Earthquake.Move;

/**
 * Checks one program against the protocol: from both seats, with both answers to the earthquake
 * question, and against a careless and a strong opponent, to see it both win and lose.
 */
record Audition(Duration timeout, int rounds, Die die, PrintWriter out) {
  private static final int STRONG_DEPTH = 7;

  /** No game is over by then, and the board has pieces that must fall. */
  private static final int ROUND_OF_SURE_QUAKE = 2;

  private record Setting(Player side, boolean rollsItself, boolean meetsStrongPlay) {
    @Override
    public String toString() {
      return (side == Player.MAX ? "As X, " : "As O, ")
          + (rollsItself ? "rolling the die itself, " : "asking about quakes, ")
          + (meetsStrongPlay ? "against strong play" : "against careless play");
    }
  }

  private record Game(Setting setting, Ruling ruling) {}

  /** Plays and reports the games, and tells whether the program kept to the protocol in all. */
  boolean check(String command) {
    List<Game> games = new ArrayList<>();
    for (Setting setting : settings()) {
      Ruling ruling = play(command, setting);
      games.add(new Game(setting, ruling));
      boolean isX = setting.side == Player.MAX;
      out.println((ruling.forfeit() == null ? "ok    " : "FAIL  ") + setting);
      String report =
          ruling.report(isX ? "The program" : "The referee", isX ? "The referee" : "The program");
      out.print(report.indent(6));
      out.flush();
      if (ruling.forfeit() != null && ruling.moves().isEmpty() && games.size() == 1) {
        out.println("\nThe program fails before the first move, so no more games are played.");
        return false;
      }
    }
    return summarise(games);
  }

  private static List<Setting> settings() {
    List<Setting> settings = new ArrayList<>();
    for (Player side : List.of(Player.MAX, Player.MIN)) {
      for (boolean rollsItself : List.of(false, true)) {
        settings.add(new Setting(side, rollsItself, false));
        settings.add(new Setting(side, rollsItself, true));
      }
    }
    return settings;
  }

  private Ruling play(String command, Setting setting) {
    Seat opponent =
        setting.meetsStrongPlay ? Computer.atDepth(STRONG_DEPTH)::apply : this::careless;
    IntFunction<Move> rolls = round -> round == ROUND_OF_SURE_QUAKE ? Move.QUAKE : die.roll();
    try (Program program = new Program(command, timeout)) {
      Seat contestant = new Contestant(program, setting.side, setting.rollsItself);
      return setting.side == Player.MAX
          ? Referee.play(contestant, opponent, rolls, rounds)
          : Referee.play(opponent, contestant, rolls, rounds);
    }
  }

  /** A random move, which wins only if every move does. */
  private Move careless(Earthquake game) {
    List<Move> harmless = game.moves().stream().filter(move -> !game.play(move).isOver()).toList();
    return harmless.isEmpty() ? Move.SLOT_1 : harmless.get(die.pick(harmless.size()));
  }

  private boolean summarise(List<Game> games) {
    out.println();
    long failures = games.stream().filter(game -> game.ruling.forfeit() != null).count();
    if (failures > 0) {
      out.println(
          "The program broke the protocol in " + failures + " of " + games.size() + " games.");
      return false;
    }
    List<Move> rolls =
        games.stream()
            .filter(game -> game.setting.rollsItself)
            .flatMap(game -> game.ruling.moves().stream().filter(Move::isRoll))
            .toList();
    out.println(
        Text.format(
            "Its own die gave %s in %s; one in six is usual.",
            Text.count(rolls.stream().filter(Move.QUAKE::equals).count(), "quake"),
            Text.count(rolls.size(), "roll")));
    List<Boolean> wins =
        games.stream()
            .flatMap(game -> game.ruling.winner().map(game.setting.side::equals).stream())
            .toList();
    if (!wins.contains(true)) {
      out.println("It never won, so \"" + Protocol.I_WIN + "\" is unchecked.");
    }
    if (!wins.contains(false)) {
      out.println("It never lost, so \"" + Protocol.YOU_WIN + "\" is unchecked.");
    }
    out.println("The program kept to the protocol in all " + games.size() + " games.");
    return true;
  }
}
