package plyground.cli;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import plyground.core.internal.Text;

/** The table of a class tournament. A win is worth 1, and an unfinished game a half for each. */
record Standings(List<Entrant> entrants, List<ClassGame> games) {
  static final List<String> HEADINGS =
      List.of("place", "program", "points", "won", "unfinished", "lost", "forfeits");

  private record Row(String name, long won, long unfinished, long lost, long forfeits) {
    double points() {
      return won + unfinished / 2.0;
    }
  }

  /** The best first. Programs with equal points share a place. Forfeits are among the losses. */
  List<List<String>> rows() {
    List<Row> rows =
        entrants.stream()
            .map(this::rowOf)
            .sorted(Comparator.comparingDouble(Row::points).reversed())
            .toList();
    return rows.stream()
        .map(
            row ->
                List.of(
                    String.valueOf(
                        1 + rows.stream().filter(r -> r.points() > row.points()).count()),
                    row.name(),
                    Text.decimal(row.points()),
                    String.valueOf(row.won()),
                    String.valueOf(row.unfinished()),
                    String.valueOf(row.lost()),
                    String.valueOf(row.forfeits())))
        .toList();
  }

  private Row rowOf(Entrant entrant) {
    long won = count(entrant, game -> game.winner().filter(entrant::equals).isPresent());
    long unfinished = count(entrant, ClassGame::isUnfinished);
    return new Row(
        entrant.name(),
        won,
        unfinished,
        count(entrant, game -> true) - won - unfinished,
        count(entrant, game -> game.forfeiters().contains(entrant)));
  }

  private long count(Entrant entrant, Predicate<ClassGame> test) {
    return games.stream()
        .filter(game -> game.x().equals(entrant) || game.o().equals(entrant))
        .filter(test)
        .count();
  }
}
