package plyground.path;

import java.util.List;
import java.util.function.ToDoubleFunction;

/** A problem with another heuristic. */
record WithHeuristic<S>(PathProblem<S> problem, ToDoubleFunction<S> h) implements PathProblem<S> {
  @Override
  public S start() {
    return problem.start();
  }

  @Override
  public boolean isGoal(S state) {
    return problem.isGoal(state);
  }

  @Override
  public List<S> successors(S state) {
    return problem.successors(state);
  }

  @Override
  public double cost(S from, S to) {
    return problem.cost(from, to);
  }

  @Override
  public double estimate(S state) {
    return h.applyAsDouble(state);
  }

  @Override
  public Ties ties() {
    return problem.ties();
  }

  @Override
  public boolean isHopeless() {
    return problem.isHopeless();
  }
}
