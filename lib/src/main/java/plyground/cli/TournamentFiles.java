package plyground.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import plyground.core.BadInputException;
import plyground.experiment.Csv;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** The files of a class tournament. Each game is written as it ends, so a stop loses none. */
record TournamentFiles(Path folder) {
  private static final String LOG = "games.txt";
  private static final String GAMES = "games.csv";
  private static final String STANDINGS = "standings.csv";

  /** Refuses before any game is played if the folder holds earlier results. */
  void requireFree() {
    for (String name : List.of(LOG, GAMES, STANDINGS)) {
      if (Files.exists(folder.resolve(name))) {
        throw new BadInputException(
            folder + " already holds a " + name + ". Give --out a new folder.");
      }
    }
  }

  void log(String text) {
    try {
      Files.createDirectories(folder);
      Files.writeString(folder.resolve(LOG), text + "\n", UTF_8, CREATE, APPEND);
    } catch (IOException e) {
      throw new BadInputException(
          "Cannot write " + folder.resolve(LOG) + ". Give --out a folder that you may write to.");
    }
  }

  void save(Standings standings) {
    save(STANDINGS, Standings.HEADINGS, standings.rows());
    save(
        GAMES,
        List.of("game", "X", "O", "winner", "forfeited by", "reason", "history"),
        standings.games().stream().map(TournamentFiles::row).toList());
  }

  private static List<String> row(ClassGame game) {
    return List.of(
        String.valueOf(game.number()),
        game.x().name(),
        game.o().name(),
        game.winner().map(Entrant::name).orElse(""),
        game.forfeiters().stream().map(Entrant::name).collect(Collectors.joining(" and ")),
        game.ruling().isEmpty()
            ? Forfeit.Reason.NO_START.toString()
            : game.forfeit().map(forfeit -> forfeit.reason().toString()).orElse(""),
        // A spreadsheet would round a long row of digits, and a history may hold spaces.
        game.history().replaceAll("(\\d\\d!?)(?=\\d)", "$1 "));
  }

  private void save(String name, List<String> headings, List<List<String>> rows) {
    Table table = Table.create();
    for (String heading : headings) {
      int column = headings.indexOf(heading);
      List<String> cells = rows.stream().map(row -> row.get(column)).toList();
      table.addColumns(
          switch (heading) {
            case "points" ->
                DoubleColumn.create(heading, cells.stream().mapToDouble(Double::parseDouble));
            case "game", "place", "won", "unfinished", "lost", "forfeits" ->
                IntColumn.create(heading, cells.stream().mapToInt(Integer::parseInt));
            default -> StringColumn.create(heading, cells);
          });
    }
    Csv.save(table, folder.resolve(name));
  }
}
