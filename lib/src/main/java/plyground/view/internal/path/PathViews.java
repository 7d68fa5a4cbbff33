package plyground.view.internal.path;

import java.util.List;
import plyground.path.Graph;
import plyground.path.Heuristic;
import plyground.path.PathResult;
import plyground.problems.maze.Maze;
import plyground.problems.sliding.SlidingPuzzle;
import plyground.problems.sliding.Tiles;
import plyground.view.internal.Gallery;
import plyground.view.internal.TopicViews;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Grid;
import plyground.view.internal.scene.Pen;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.TextStyle;

/** The views of graphs, mazes and sliding puzzles, and of the searches on them. */
public final class PathViews implements TopicViews {

  @Override
  public void register(Gallery gallery) {
    gallery.addScene(Graph.class, graph -> new GraphScenes(graph).plain());
    gallery.addScene(Maze.class, maze -> new MazeScenes(maze).plain(), Gallery::briefly);
    gallery.addScene(Tiles.class, tiles -> tiles(tiles.grid(), 34));
    gallery.addThumbnail(Tiles.class, tiles -> tiles(tiles.grid(), 19));
    gallery.addScene(SlidingPuzzle.class, PathViews::puzzle);
    gallery.addScene(Heuristic.class, PathViews::heuristic);
    gallery.addPicture(PathResult.class, result -> scenes(result).picture());
    gallery.addView(PathResult.class, result -> scenes(result).view());
    gallery.addAnimation(PathResult.class, result -> scenes(result).animation());
  }

  private static SearchScenes<?> scenes(PathResult<?> result) {
    return new SearchScenes<>(result);
  }

  private static Scene heuristic(Heuristic<?> h) {

    Scene graph = h.problem() instanceof Graph typed ? GraphScenes.of(typed, h) : Scene.EMPTY;
    return graph.captioned(h.toString(), TextStyle.of(14).start(), 520);
  }

  private static Scene puzzle(SlidingPuzzle puzzle) {
    Scene both =
        Scene.row(
            14,
            List.of(
                tiles(puzzle.start().grid(), 34),
                Scene.text("→", TextStyle.of(20)),
                tiles(puzzle.goal().grid(), 34)));
    return puzzle.isSolvable()
        ? both
        : both.captioned("This puzzle cannot be solved. Swap any two tiles, and it can.");
  }

  private static Scene tiles(int[][] tiles, double size) {
    Grid grid = Grid.of(tiles.length, tiles[0].length, size, size);
    grid.border(Pen.filled(Colours.GREY));
    grid.forEach(
        (row, column) -> {
          int tile = tiles[row - 1][column - 1];
          if (tile != 0) {
            grid.cell(row, column, 1, 2, Pen.filled(Colours.BLUE_WASH));
            grid.label(row, column, Integer.toString(tile), TextStyle.of(7 + 0.3 * size));
          }
        });
    return grid.scene();
  }
}
