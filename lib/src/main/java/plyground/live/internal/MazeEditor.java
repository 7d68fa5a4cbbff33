package plyground.live.internal;

import static plyground.live.internal.ControlHtml.attribute;

import java.util.function.Function;
import plyground.core.internal.Require;
import plyground.problems.maze.Maze;
import plyground.view.internal.path.MazeScenes;

/** A maze in which a click builds a wall, or takes one away. */
public final class MazeEditor extends ProblemEditor<Maze> {
  private static final int MOST_CELLS = 2_500;

  public MazeEditor(Maze maze, Function<Maze, ?> lambda) {
    super(maze, lambda);
    Require.between(
        "The number of cells in a maze to click", maze.rows() * maze.columns(), 1, MOST_CELLS);
  }

  @Override
  Maze changed(Maze maze, Action action) {
    int row = action.number() / maze.columns() + 1;
    int column = action.number() % maze.columns() + 1;
    return maze.withWall(row, column, !maze.isWall(row, column));
  }

  @Override
  String board(Maze maze) {
    MazeScenes scenes = new MazeScenes(maze);
    ClickablePicture overlay = new ClickablePicture(scenes.plain());
    for (int cell = 0; cell < maze.rows() * maze.columns(); cell++) {
      int row = cell / maze.columns() + 1;
      int column = cell % maze.columns() + 1;
      String label =
          "Row " + row + ", column " + column + (maze.isWall(row, column) ? ": wall" : ": open");
      overlay.spot(scenes.place(row, column), "move", label, attribute("data-act", "wall " + cell));
    }
    return overlay.html("The maze", 1);
  }

  @Override
  String hint() {
    return "Click a cell to build a wall. Click a wall to take it away.";
  }
}
