package plyground.path;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import plyground.core.internal.Text;
import plyground.path.PathSettings.Strategy;
import plyground.path.PathStep.Child;
import plyground.path.PathStep.Fate;
import plyground.path.internal.Costs;

/** Puts one recorded step into words. */
final class PathStepExplainer<S> {
  private static final int MOST_NAMED = 4;
  private static final int MOST_IN_FRONTIER = 12;

  private final PathStep<S> step;
  private final PathNode<S> node;
  private final PathSettings settings;

  PathStepExplainer(PathStep<S> step) {
    this.step = step;
    this.node = step.node();
    this.settings = step.log.search.settings;
  }

  static String frontier(PathStep<?> step) {
    List<? extends PathNode<?>> nodes = step.frontier();
    String first =
        nodes.stream()
            .limit(MOST_IN_FRONTIER)
            .map(node -> entry(node, step.log.search.settings))
            .collect(Collectors.joining(", "));
    int rest = nodes.size() - MOST_IN_FRONTIER;
    return nodes.isEmpty()
        ? "empty"
        : rest > 0 ? Text.format("%s and %,d more", first, rest) : first;
  }

  private static String entry(PathNode<?> node, PathSettings settings) {
    return settings.letter().isEmpty() ? node.toString() : node + " (" + Costs.text(node.f()) + ")";
  }

  String reason() {
    if (step.isStart()) {
      return (step.limit == PathSettings.NO_LIMIT ? "" : "The depth limit is " + step.limit + ". ")
          + "The frontier holds only the start, "
          + node
          + ".";
    }
    return "Take " + node + ": " + whyFirst() + " " + whatFollows();
  }

  private String whyFirst() {
    List<PathNode<S>> before = step.log.steps.get(step.number() - 1).frontier();
    if (before.size() == 1) {
      return "it is the only node in the frontier.";
    }
    String weight = settings.weight() == 1 ? "" : Costs.text(settings.weight()) + " × ";
    String why =
        switch (settings.strategy()) {
          case BREADTH_FIRST -> "no node has waited longer.";
          case DEPTH_FIRST, DEPTH_LIMITED, ITERATIVE_DEEPENING ->
              "no node in the frontier is deeper.";
          case UNIFORM_COST, GREEDY ->
              "it has the lowest " + settings.letter() + ", " + Costs.text(node.f()) + ".";
          case A_STAR ->
              Text.format(
                  "it has the lowest f, %s + %s%s = %s.",
                  Costs.text(node.g()), weight, Costs.text(node.h()), Costs.text(node.f()));
        };
    List<PathNode<S>> tied = before.stream().skip(1).filter(this::ties).toList();
    return tied.isEmpty()
        ? why
        : why
            + " The tie with "
            + Text.and(tied, 2)
            + " goes to "
            + tieRule(tied.get(0)).winner
            + ".";
  }

  private boolean ties(PathNode<S> other) {
    return settings.strategy() == Strategy.BREADTH_FIRST
        ? other.joinedAt() == node.joinedAt()
        : other.f() == node.f();
  }

  /** The rule that really decides against the runner-up. */
  private Ties tieRule(PathNode<S> second) {
    boolean isByAge =
        switch (step.log.ties) {
          case ALPHABETICAL, REVERSE_ALPHABETICAL -> second.state().equals(node.state());
          case LOWEST_ESTIMATE -> settings.strategy() != Strategy.A_STAR;
          case OLDEST, NEWEST -> false;
        };
    return isByAge ? Ties.OLDEST : step.log.ties;
  }

  private String whatFollows() {
    if (node.equals(step.log.goal)) {
      return "It is a goal, so the search ends.";
    }
    if (step.children().isEmpty()) {
      return node.depth() == step.limit
          ? "It lies at the depth limit, so it gets no children."
          : "It has no successors.";
    }
    List<String> sentences = new ArrayList<>();
    for (Fate fate : Fate.values()) {
      List<Child<S>> some = step.children().stream().filter(child -> child.fate() == fate).toList();
      if (!some.isEmpty()) {
        sentences.add(sentence(fate, some));
      }
    }
    PathNode<S> last = step.children().get(step.children().size() - 1).node();
    if (settings.testsEarly() && last.equals(step.log.goal)) {
      sentences.add(last + " is a goal, so the early test ends the search.");
    }
    return String.join(" ", sentences);
  }

  private String sentence(Fate fate, List<Child<S>> children) {
    String names = Text.and(children.stream().map(Child::node).toList(), MOST_NAMED);
    String entries =
        Text.and(
            children.stream().map(child -> entry(child.node(), settings)).toList(), MOST_NAMED);
    boolean isDepthFirst = settings.strategy() == Strategy.DEPTH_FIRST;
    return switch (fate) {
      case NEW -> "Add " + entries + ".";
      case REPLACES ->
          isDepthFirst
              ? "Move " + names + " up in the frontier."
              : "Update " + entries + ": " + gains(children) + ".";
      case REOPENS -> "Reopen " + entries + ": " + gains(children) + ".";
      case NO_BETTER ->
          "Skip "
              + names
              + (isDepthFirst
                  ? ": expanded before."
                  : settings.letter().isEmpty()
                      ? ": reached before, in no more moves."
                      : ": reached before, at no higher cost.");
      case TOO_LATE ->
          "Skip "
              + names
              + (settings.memory() == PathSettings.Memory.FIRST_PATH
                  ? ": this search keeps the first path."
                  : ": this search never reopens a state.");
      case CYCLE -> "Skip " + names + ": already on this path.";
    };
  }

  /** Such as "g falls from 4 to 3". */
  private String gains(List<Child<S>> children) {
    boolean isByDepth = settings.letter().isEmpty();
    Function<PathNode<S>, String> measure = one -> Costs.text(isByDepth ? one.depth() : one.g());
    List<String> falls =
        children.stream()
            .map(
                child ->
                    "from "
                        + measure.apply(Objects.requireNonNull(child.known()))
                        + " to "
                        + measure.apply(child.node()))
            .toList();
    return (isByDepth ? "the depth" : "g") + " falls " + Text.and(falls, MOST_NAMED);
  }
}
