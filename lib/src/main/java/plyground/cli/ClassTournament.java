package plyground.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import plyground.core.BadInputException;
import plyground.core.internal.Text;
import plyground.view.View;

/** A round robin over a folder of programs: who takes part, every game, and the standings. */
record ClassTournament(RoundRobin roundRobin, Optional<TournamentFiles> records, PrintWriter out) {
  /** Plays and reports the tournament, and tells whether it went without a forfeit. */
  boolean play(Path folder, boolean isConfined) {
    records.ifPresent(TournamentFiles::requireFree);
    List<Path> hidden =
        new ArrayList<>(List.of(folder, Path.of(System.getProperty("java.io.tmpdir"))));
    records.map(TournamentFiles::folder).ifPresent(hidden::add);
    Optional<Confinement> confinement =
        isConfined ? Optional.of(Confinement.hiding(hidden)) : Optional.empty();
    try (ClassFolder programs = ClassFolder.open(folder, confinement)) {
      if (programs.entrants().size() < 2) {
        throw new BadInputException(
            Text.format(
                    "A tournament needs two programs, and %s holds %d. Give each program a file, a"
                        + " folder or a zip of its own.\n%s",
                    folder, programs.entrants().size(), String.join("\n", programs.leftOut()))
                .strip());
      }
      List<Entrant> entrants = roundRobin.admit(programs.entrants());
      say(introduction(entrants, programs.leftOut()));
      List<ClassGame> games = new ArrayList<>();
      roundRobin.play(
          entrants,
          game -> {
            games.add(game);
            report(game);
          });
      conclude(new Standings(entrants, games));
      return games.stream().allMatch(game -> game.forfeiters().isEmpty());
    }
  }

  private String introduction(List<Entrant> entrants, List<String> leftOut) {
    StringBuilder text = new StringBuilder();
    for (Entrant entrant : entrants) {
      text.append(
          entrant.launch().isPresent()
              ? entrant.name() + " runs " + Forfeit.printable(entrant.note()) + "\n"
              : entrant.name()
                  + " fails before the first move, and forfeits every game.\n"
                  + entrant.note().indent(2));
    }
    leftOut.forEach(note -> text.append("Left out: ").append(note).append('\n'));
    long games = (long) entrants.size() * (entrants.size() - 1) / 2 * roundRobin.games();
    return text
        + Text.format(
            "\n%d programs play %,d games, with --seed %d.\n",
            entrants.size(), games, roundRobin.seed());
  }

  private void report(ClassGame game) {
    String history = game.history().isEmpty() ? "" : " History: " + game.history();
    out.println(game.heading() + " " + game.result() + history);
    out.flush();
    records.ifPresent(files -> files.log(game.heading() + "\n" + game.record().indent(2)));
  }

  private void conclude(Standings standings) {
    for (Entrant entrant : standings.entrants()) {
      standings.games().stream()
          .filter(game -> entrant.launch().isPresent() && game.forfeiters().contains(entrant))
          .findFirst()
          .ifPresent(
              game ->
                  print(
                      Text.format(
                          "\nThe first forfeit of %s, in game %d:\n%s",
                          entrant.name(), game.number(), game.record().indent(2).stripTrailing())));
    }
    say("\n" + View.table(Standings.HEADINGS, standings.rows()));
    records.ifPresent(
        files -> {
          files.save(standings);
          print("\nThe standings and every game are saved in " + files.folder() + ".");
        });
  }

  private void say(String text) {
    records.ifPresent(files -> files.log(text));
    print(text);
  }

  private void print(String text) {
    out.println(text.replace("\n", System.lineSeparator()));
    out.flush();
  }
}
