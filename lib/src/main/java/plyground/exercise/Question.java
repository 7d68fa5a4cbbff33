package plyground.exercise;

/**
 * The kinds of question on a {@link Worksheet}. Each takes its problem from {@link Practice}, or
 * from your own text in the notation.
 */
public enum Question {
  /** Every minimax value, the best move, and what alpha-beta prunes and why. */
  ALPHA_BETA,
  /** The leaves evaluated and the branches pruned, from right to left. */
  RIGHT_TO_LEFT,
  /** A table of α and β on entering and on leaving each node. */
  WINDOWS,
  /** The value or the bound that alpha-beta proves for each node. */
  BOUNDS,
  /** Every value of a tree with chance, and the best move. */
  CHANCE,
  /** The root's value and the best move as the leaf X changes, and when a node Y is pruned. */
  UNKNOWN_LEAF,
  /** The root's value and the best move as the probability at the chance node C changes. */
  UNKNOWN_PROBABILITY,
  /** The leaves that can be pruned for some values, and an example. */
  PRUNABLE_LEAVES,
  /** The value at each depth limit, and the leaves evaluated under static ordering. */
  STATIC_VALUES,
  /** The value of each pass, and what it evaluates. */
  ITERATIVE_DEEPENING,
  /** The payoffs of every node, in a game for several players. */
  MAX_N,
  /** The best move before and after the leaves are squared, with and without chance. */
  MAPPED_LEAVES,
  /**
   * The values against a MIN who plays at random half the time, and the price of a wrong belief.
   */
  RANDOM_OPPONENT,
  /** Where a climber gets stuck on a landscape, how likely it is to succeed, and its restarts. */
  HILL_CLIMBING,
  /** How likely annealing is to accept a landscape's worst move, at two temperatures. */
  ANNEALING,
  /** The slices of a roulette wheel, and whom some numbers select. Its notation is "3 9 8". */
  ROULETTE,
  /** The order of expansion, the path and the cost of five searches on a graph, and a frontier. */
  PATH_SEARCHES,
  /** The true costs, and the values of one h for which a heuristic is admissible or consistent. */
  HEURISTIC,
  /** The domains after AC-3, and the first solution. */
  ARC_CONSISTENCY,
  /** The domains after one assignment, and every assignment that backtracking makes. */
  FORWARD_CHECKING,
  /** The path that UCB1 selects with C = 2, and the counts after one playout. */
  MONTE_CARLO
}
