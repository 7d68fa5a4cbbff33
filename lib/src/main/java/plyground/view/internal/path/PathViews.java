package plyground.view.internal.path;

import java.util.List;
import plyground.core.internal.Text;
import plyground.path.Graph;
import plyground.path.Heuristic;
import plyground.path.PathResult;
import plyground.problems.maze.Maze;
import plyground.problems.sliding.SlidingPuzzle;
import plyground.problems.sliding.Tiles;
import plyground.view.internal.Drawing;
import plyground.view.internal.Gallery;
import plyground.view.internal.Topic;
import plyground.view.internal.scene.Canvas;
import plyground.view.internal.scene.Ink;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.Type;

/** The views of graphs, mazes and sliding puzzles, and of the searches on them. */
public final class PathViews implements Topic {
  private static final int LONGEST_TEXT = 2_000;

  @Override
  public void register(Gallery gallery) {
    gallery.addScene(Graph.class, graph -> new GraphScenes(graph).plain());
    gallery.addScene(Maze.class, maze -> new MazeScenes(maze).plain());
    gallery.addPicture(
        Maze.class,
        maze -> new Drawing(gallery.scene(maze), Text.shorten(maze.toString(), LONGEST_TEXT)));
    gallery.addScene(Tiles.class, tiles -> tiles(tiles.grid(), 34));
    gallery.addThumbnail(Tiles.class, tiles -> tiles(tiles.grid(), 19));
    gallery.addScene(SlidingPuzzle.class, PathViews::puzzle);
    gallery.addScene(Heuristic.class, PathViews::heuristic);
    gallery.addPicture(PathResult.class, result -> scenes(result).picture());
    gallery.addView(PathResult.class, result -> scenes(result).view());
    gallery.addFilm(PathResult.class, result -> scenes(result).film());
  }

  private static SearchScenes<?> scenes(PathResult<?> result) {
    return new SearchScenes<>(result);
  }

  private static Scene heuristic(Heuristic<?> h) {
    Type type = Type.of(14).start();
    Scene graph = h.problem() instanceof Graph typed ? GraphScenes.of(typed, h) : Scene.EMPTY;
    return Scene.column(
        10,
        List.of(graph, Scene.text(type.wrap(h.toString(), Math.max(graph.width(), 520)), type)));
  }

  private static Scene puzzle(SlidingPuzzle puzzle) {
    Scene both =
        Scene.row(
            14,
            List.of(
                tiles(puzzle.start().grid(), 34),
                Scene.text("→", Type.of(20)),
                tiles(puzzle.goal().grid(), 34)));
    return puzzle.isSolvable()
        ? both
        : both.captioned("This puzzle cannot be solved. Swap any two tiles, and it can.");
  }

  private static Scene tiles(int[][] grid, double size) {
    Canvas canvas = new Canvas();
    canvas.box(0, 0, grid[0].length * size, grid.length * size, Pen.filled(Ink.GREY));
    for (int row = 0; row < grid.length; row++) {
      for (int column = 0; column < grid[row].length; column++) {
        if (grid[row][column] != 0) {
          canvas.roundedBox(
              column * size + 1, row * size + 1, size - 2, size - 2, 2, Pen.filled(Ink.BLUE_WASH));
          canvas.text(
              (column + 0.5) * size,
              (row + 0.5) * size,
              Integer.toString(grid[row][column]),
              Type.of(7 + 0.3 * size));
        }
      }
    }
    return canvas.scene(grid[0].length * size, grid.length * size);
  }
}
