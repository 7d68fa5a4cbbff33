package plyground.problems.landscape;

import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import plyground.core.BadInputException;
import plyground.core.Fraction;
import plyground.core.internal.Text;
import plyground.local.Problem;

/**
 * A few states, each with a height and some neighbours: a list, a grid or a graph. The goal is the
 * highest state, or the lowest if the text starts with {@code min:}. Every local search runs on it;
 * a state's cost is then how far its height is from the best.
 *
 * <pre>{@code
 * Landscape.parse("3 5 4 4 7 2")                       // the states A to F
 * Landscape.parse("min: 4 2 3 / 5 6 1")                // r1c1 to r2c3
 * Landscape.parse("S = 1, A = 4, B = 3; S - A, S - B")
 * }</pre>
 */
public final class Landscape implements Problem<Landscape.State, Landscape.State> {
  /** One state of a landscape. It also serves as the move that goes there. */
  public record State(Landscape landscape, String name) {
    /** Takes a name in upper or lower case. */
    public State {
      name = landscape.states().get(landscape.indexOf(name));
    }

    @Override
    public String toString() {
      return name;
    }
  }

  private final Terrain terrain;
  private final Fraction best;

  Landscape(Terrain terrain) {
    this.terrain = terrain;
    this.best =
        terrain.heights().stream()
            .reduce(terrain.isMinimising() ? Fraction::min : Fraction::max)
            .orElseThrow();
  }

  /** A list of heights, a grid with " / " or a new line between its rows, or a graph. */
  public static Landscape parse(String text) {
    return new Landscape(LandscapeParser.parse(text));
  }

  /** The names of the states, in the order in which they were typed. */
  public List<String> states() {
    return terrain.names();
  }

  /** The state of this name, to start a search from. */
  public State state(String name) {
    return new State(this, name);
  }

  /** The number that was typed for a state. */
  public Fraction height(String state) {
    return terrain.heights().get(indexOf(state));
  }

  /** The states that are one move away, in the order of {@link #states()}. */
  public List<String> neighbours(String state) {
    return names(neighbours(indexOf(state)));
  }

  /** Whether lower is better. */
  public boolean isMinimising() {
    return terrain.isMinimising();
  }

  /** The number of states in each row of a grid or in a list; 0 for a graph. */
  public int columns() {
    return terrain.columns();
  }

  /** The global and local optima, and the plateaus. */
  public Optima optima() {
    return new Optima(this);
  }

  /** The odds of a climber that moves to the best neighbour. Ties are broken at random. */
  public ClimbOdds steepest() {
    return new ClimbOdds(this, ClimbOdds.Rule.STEEPEST, 0, false);
  }

  /**
   * The odds of a climber that draws a better neighbour, in proportion to how much better it is.
   */
  public ClimbOdds stochastic() {
    return new ClimbOdds(this, ClimbOdds.Rule.STOCHASTIC, 0, false);
  }

  /** The odds of a climber for which every better neighbour is equally likely. */
  public ClimbOdds firstChoice() {
    return new ClimbOdds(this, ClimbOdds.Rule.FIRST_CHOICE, 0, false);
  }

  /** How likely annealing is to accept the move from a state to one of its neighbours. */
  public Acceptance acceptance(String from, String to, double temperature) {
    if (!neighbours(indexOf(from)).contains(indexOf(to))) {
      List<String> near = neighbours(from);
      throw new BadInputException(
          Text.format(
              "There is no move from %s to %s. Its neighbours are: %s.",
              from, to, near.isEmpty() ? "none" : Text.and(near, 10)));
    }
    String move =
        Text.format(
            "The move from %s (%s) to %s (%s)",
            state(from),
            Text.decimal(height(from).doubleValue()),
            state(to),
            Text.decimal(height(to).doubleValue()));
    return new Acceptance(move, gain(indexOf(from), indexOf(to)).negate(), temperature);
  }

  @Override
  public State initial(RandomGenerator random) {
    return state(states().get(random.nextInt(size())));
  }

  @Override
  public double cost(State state) {
    return Math.abs(best.minus(height(state.name)).doubleValue());
  }

  @Override
  public List<State> moves(State state) {
    return neighbours(state.name).stream().map(this::state).toList();
  }

  @Override
  public State apply(State state, State move) {
    return move;
  }

  /** The state that was typed first comes first. */
  @Override
  public Comparator<State> tieOrder() {
    return Comparator.comparingInt(state -> indexOf(state.name));
  }

  int size() {
    return states().size();
  }

  List<Integer> neighbours(int state) {
    return terrain.neighbours().get(state);
  }

  /** How much better one state is than another; negative if it is worse. */
  Fraction gain(int from, int to) {
    Fraction rise = terrain.heights().get(to).minus(terrain.heights().get(from));
    return isMinimising() ? rise.negate() : rise;
  }

  /** Above 0 if the first state is the better one. */
  int compare(int one, int other) {
    return terrain
        .heights()
        .get(isMinimising() ? other : one)
        .compareTo(terrain.heights().get(isMinimising() ? one : other));
  }

  boolean isGlobal(int state) {
    return terrain.heights().get(state).equals(best);
  }

  List<String> names(List<Integer> states) {
    return states.stream().map(states()::get).toList();
  }

  int indexOf(String name) {
    int exact = states().indexOf(name);
    return exact >= 0
        ? exact
        : IntStream.range(0, size())
            .filter(i -> states().get(i).equalsIgnoreCase(name.strip()))
            .findFirst()
            .orElseThrow(
                () ->
                    new BadInputException(
                        Text.format(
                            "There is no state %s. The states are %s.",
                            Text.quote(name), Text.and(states(), 12))));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Landscape landscape && terrain.equals(landscape.terrain);
  }

  @Override
  public int hashCode() {
    return terrain.hashCode();
  }

  /** The notation, which {@link #parse} reads back. */
  @Override
  public String toString() {
    return terrain.toString();
  }
}
