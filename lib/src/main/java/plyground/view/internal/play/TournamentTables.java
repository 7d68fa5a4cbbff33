package plyground.view.internal.play;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import plyground.adversarial.Tournament;
import plyground.adversarial.Tournament.Pairing;
import plyground.adversarial.Tournament.Standing;
import plyground.core.internal.Text;
import plyground.view.View;

/** A tournament as its standings over a table of who beat whom. */
final class TournamentTables {
  private TournamentTables() {}

  static View of(Tournament tournament) {
    List<Standing> standings = tournament.standings();
    boolean anyUnfinished = standings.stream().anyMatch(standing -> standing.unfinished() > 0);
    String key = "MAX's wins – draws – losses" + (anyUnfinished ? " – unfinished" : "");
    return View.column(
        standings(standings, anyUnfinished),
        View.titled(key, crossTable(tournament, anyUnfinished)));
  }

  private static View standings(List<Standing> standings, boolean anyUnfinished) {
    List<String> headings = new ArrayList<>(List.of("Agent", "Score", "Won", "Drawn", "Lost"));
    if (anyUnfinished) {
      headings.add("Unfinished");
    }
    headings.add("Nodes");
    List<List<String>> rows = new ArrayList<>();
    for (Standing standing : standings) {
      List<String> row = new ArrayList<>();
      row.add(standing.agent());
      row.add(Text.format("%.1f%%", 100 * standing.score()));
      row.addAll(counts(standing.wins(), standing.draws(), standing.losses()));
      if (anyUnfinished) {
        row.addAll(counts(standing.unfinished()));
      }
      row.addAll(counts(standing.nodes()));
      rows.add(row);
    }
    return View.table(headings, rows);
  }

  private static View crossTable(Tournament tournament, boolean anyUnfinished) {
    List<Pairing> pairings = tournament.pairings();
    List<String> names = tournament.standings().stream().map(Standing::agent).toList();
    List<String> headings = new ArrayList<>(List.of("MAX ↓  MIN →"));
    headings.addAll(names);
    List<List<String>> rows = new ArrayList<>();
    for (String max : names) {
      List<String> row = new ArrayList<>(List.of(max));
      for (String min : names) {
        row.add(
            pairings.stream()
                .filter(pairing -> pairing.max().equals(max) && pairing.min().equals(min))
                .map(p -> counts(p.maxWins(), p.draws(), p.minWins(), p.unfinished()))
                .map(counts -> String.join(" – ", counts.subList(0, anyUnfinished ? 4 : 3)))
                .findFirst()
                .orElse(""));
      }
      rows.add(row);
    }
    return View.table(headings, rows);
  }

  private static List<String> counts(long... counts) {
    return Arrays.stream(counts).mapToObj(n -> Text.format("%,d", n)).toList();
  }
}
