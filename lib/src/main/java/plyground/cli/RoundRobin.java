package plyground.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import plyground.core.BadInputException;
import plyground.core.internal.Workers;
import plyground.game.Player;
import plyground.problems.earthquake.Earthquake;

/**
 * Plays every program against every other, from both seats. A pair gets the same rolls of the die
 * from both seats. They depend only on the seed and the two names, so no game changes when another
 * program joins.
 *
 * @param games how many each pair plays: an even number
 * @param jobs how many games are played at once
 */
record RoundRobin(Duration timeout, int rounds, int games, long seed, int jobs) {
  /**
   * Tries each program's opening, and marks those that fail it from both seats. They forfeit
   * without playing, so their time-outs are not waited for in every game.
   */
  List<Entrant> admit(List<Entrant> entrants) {
    List<Entrant> admitted = new ArrayList<>();
    Workers.run("Openings", entrants.size(), jobs, i -> admit(entrants.get(i)), admitted::add);
    return admitted;
  }

  /** Reports each game as soon as it and all before it have ended. */
  void play(List<Entrant> entrants, Consumer<ClassGame> report) {
    List<Supplier<ClassGame>> schedule = new ArrayList<>();
    for (int i = 0; i < entrants.size(); i++) {
      for (Entrant other : entrants.subList(i + 1, entrants.size())) {
        for (int game = 0; game < games; game++) {
          Entrant x = game % 2 == 0 ? entrants.get(i) : other;
          Entrant o = game % 2 == 0 ? other : entrants.get(i);
          int number = schedule.size() + 1;
          Die die =
              new Die(31 * seed + Objects.hash(entrants.get(i).name(), other.name(), game / 2));
          schedule.add(() -> new ClassGame(number, x, o, play(x, o, die)));
        }
      }
    }
    Workers.run("Games", schedule.size(), jobs, i -> schedule.get(i).get(), report);
  }

  private Entrant admit(Entrant entrant) {
    Launch launch = entrant.launch().orElse(null);
    if (launch == null || faultInOpening(launch, Player.MAX).isEmpty()) {
      return entrant;
    }
    return faultInOpening(launch, Player.MIN)
        .map(why -> Entrant.broken(entrant.name(), why))
        .orElse(entrant);
  }

  private Optional<String> faultInOpening(Launch launch, Player side) {
    try (Program program = new Program(launch, timeout)) {
      new ProgramSeat(program, side, false).open();
      return Optional.empty();
    } catch (Forfeit | BadInputException fault) {
      return Optional.of(String.valueOf(fault.getMessage()));
    }
  }

  private Optional<GameResult> play(Entrant x, Entrant o, Die die) {
    if (x.launch().isPresent() && o.launch().isPresent()) {
      return Optional.of(Referee.play(x.launch().get(), o.launch().get(), timeout, die, rounds));
    }
    if (x.launch().isEmpty() && o.launch().isEmpty()) {
      return Optional.empty();
    }
    Forfeit forfeit =
        x.launch().isEmpty()
            ? new Forfeit(Player.MAX, Forfeit.Reason.NO_START, x.note())
            : new Forfeit(Player.MIN, Forfeit.Reason.NO_START, o.note());
    return Optional.of(new GameResult(List.of(), Earthquake.empty(), forfeit));
  }
}
