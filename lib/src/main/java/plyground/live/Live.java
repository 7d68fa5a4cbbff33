package plyground.live;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import plyground.adversarial.Agent;
import plyground.game.Position;
import plyground.game.Tree;
import plyground.live.internal.GameControl;
import plyground.live.internal.GraphEditor;
import plyground.live.internal.LiveView;
import plyground.live.internal.MazeEditor;
import plyground.live.internal.Setting;
import plyground.live.internal.TreeEditor;
import plyground.live.internal.TreeQuiz;
import plyground.path.Graph;
import plyground.problems.maze.Maze;
import plyground.view.View;

/**
 * Controls that answer a click. End a cell with one. Your lambda then runs in the background after
 * each change, and the control shows its result, or the error that it throws. Where there is no
 * running kernel, a control is a still picture of how it starts.
 */
public final class Live {
  private Live() {}

  /** A tree to change by clicking, as in {@code Live.edit(tree, t -> AlphaBeta.solve(t))}. */
  public static View edit(Tree tree, Function<Tree, ?> show) {
    return LiveView.of(new TreeEditor(tree, show));
  }

  /** A graph whose costs and values of h change by clicking. */
  public static View edit(Graph graph, Function<Graph, ?> show) {
    return LiveView.of(new GraphEditor(graph, show));
  }

  /** A maze whose walls change by clicking. */
  public static View edit(Maze maze, Function<Maze, ?> show) {
    return LiveView.of(new MazeEditor(maze, show));
  }

  /** A tree in which to fill in the values and mark the pruned branches, with checks for both. */
  public static View quiz(Tree tree) {
    return LiveView.of(new TreeQuiz(tree));
  }

  /** A game against an agent. You move first. Any dice come from a fixed seed. */
  public static <P extends Position<P, M>, M> View play(P start, Agent<? super P> agent) {
    return play(start, agent, new Random(0));
  }

  /** A game with chance. It takes one number from the generator, as the seed of its own dice. */
  public static <P extends Position<P, M>, M> View play(
      P start, Agent<? super P> agent, RandomGenerator random) {
    return LiveView.of(new GameControl<>(start, agent, random.nextLong()));
  }

  /** A slider over whole numbers, as in {@code Live.slider("n", 4, 9).show(n -> n * n)}. */
  public static Sliders.One<Integer> slider(String name, int least, int most) {
    return slider(name, least, most, 1);
  }

  /** A slider over whole numbers that lie a step apart. */
  public static Sliders.One<Integer> slider(String name, int least, int most, int step) {
    return new Sliders.One<>(Setting.whole(name, least, most, step));
  }

  /** A slider over decimal numbers, with a round step such as 0.01. */
  public static Sliders.One<Double> slider(String name, double least, double most) {
    return new Sliders.One<>(Setting.decimal(name, least, most));
  }

  /** A slider over decimal numbers that lie a step apart. */
  public static Sliders.One<Double> slider(String name, double least, double most, double step) {
    return new Sliders.One<>(Setting.decimal(name, least, most, step));
  }

  /** A list to choose from. Each option is shown as its text. */
  public static <A> Sliders.One<A> choice(String name, List<A> options) {
    return new Sliders.One<>(Setting.choice(name, options));
  }

  /** A list to choose from, with your own label for each option. */
  public static <A> Sliders.One<A> choice(String name, Map<String, A> options) {
    return new Sliders.One<>(Setting.choice(name, options));
  }
}
