package plyground.exercise.internal.tree;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import plyground.core.Fraction;
import plyground.exercise.internal.credit.Catalogue;
import plyground.exercise.internal.credit.Catalogue.Known;
import plyground.exercise.internal.credit.Mistake;
import plyground.game.Position;
import plyground.game.Tree;
import plyground.game.Tree.Node;
import plyground.problems.tictactwist.TicTacTwist;
import plyground.problems.yahtzee.Yahtzee;

/** A wrong way to score the end of a game. It gives no score in a game that it is not about. */
record Scoring(Function<Position<?, ?>, Optional<Integer>> score) {
  static final Catalogue<Scoring> MISTAKES =
      new Catalogue<>(
          List.of(
              twist(
                  "line bonus left out",
                  "That is the score of this board without the 3 points for the line.",
                  Scoring::cellPoints),
              twist(
                  "line bonus to the wrong player",
                  "That score gives the 3 points for the line to the wrong player.",
                  end -> 2 * cellPoints(end) - end.score()),
              twist(
                  "scored for O",
                  "That is O's score minus X's. Every score is X's minus O's.",
                  end -> -end.score()),
              dice(
                  "run left out",
                  "That is the score without the 7 points for a run.",
                  end -> faces(end) == 3 ? sum(end) : end.score()),
              dice(
                  "three of a kind left out",
                  "That is the score without the 15 points for three of a kind.",
                  end -> faces(end) == 1 ? Math.max(sum(end), 10) : end.score()),
              dice(
                  "two of a kind left out",
                  "That is the score without the 10 points for two of a kind.",
                  end -> faces(end) == 2 ? sum(end) : end.score()),
              dice(
                  "only the sum",
                  "That is only the sum of the dice. A pattern may score more.",
                  Scoring::sum),
              dice(
                  "pair preferred to a larger sum",
                  "That is the score for two of a kind, but the sum of the dice is larger.",
                  end -> faces(end) == 2 ? 10 : end.score()),
              dice(
                  "run preferred to a larger sum",
                  "That is the score for a run, but the sum of the dice is larger.",
                  end -> isRun(end) ? 7 : end.score()),
              dice(
                  "pattern preferred to a larger sum",
                  "That is the score for the pattern, but the sum of the dice is larger.",
                  end -> faces(end) == 2 ? 10 : isRun(end) ? 7 : end.score())));

  /** The one mistake that gives these leaves' scores, or else the one that gives the wrong ones. */
  static Optional<Known<Scoring>> behind(
      List<Node> leaves,
      Function<Node, Optional<Position<?, ?>>> board,
      Function<Node, Fraction> score) {
    record Scored(Position<?, ?> end, Fraction score) {}
    List<Scored> all =
        leaves.stream()
            .flatMap(
                leaf ->
                    board.apply(leaf).filter(Position::isOver).stream()
                        .map(end -> new Scored(end, score.apply(leaf))))
            .toList();
    List<Scored> wrong =
        all.stream().filter(one -> !one.score.equals(Fraction.of(one.end.utility()))).toList();
    return Stream.of(all, wrong)
        .filter(some -> !wrong.isEmpty())
        .flatMap(
            some ->
                MISTAKES
                    .theOne(way -> some.stream().allMatch(one -> way.gives(one.end, one.score)))
                    .stream())
        .findFirst();
  }

  boolean gives(Position<?, ?> end, Fraction typed) {
    return scoreOf(end).filter(typed::equals).isPresent();
  }

  /** A game's tree with every leaf scored in this way. */
  Tree rescore(Tree game) {
    return game.withUtilities(
        leaf -> leaf.position().flatMap(this::scoreOf).orElse(leaf.utility()));
  }

  private Optional<Fraction> scoreOf(Position<?, ?> end) {
    return end.isOver() ? score.apply(end).map(Fraction::of) : Optional.empty();
  }

  private static Known<Scoring> twist(String name, String hint, ToIntFunction<TicTacTwist> score) {
    return new Known<>(Mistake.slip(name, hint), of(TicTacTwist.class, score));
  }

  private static Known<Scoring> dice(String name, String hint, ToIntFunction<Yahtzee> score) {
    return new Known<>(Mistake.slip(name, hint), of(Yahtzee.class, score));
  }

  private static <P> Scoring of(Class<P> game, ToIntFunction<P> score) {
    return new Scoring(
        end -> Optional.of(end).filter(game::isInstance).map(game::cast).map(score::applyAsInt));
  }

  private static int cellPoints(TicTacTwist end) {
    return Arrays.stream(TicTacTwist.Move.values())
        .filter(cell -> end.mark(cell) != '.')
        .mapToInt(cell -> end.mark(cell) == 'X' ? end.points(cell) : -end.points(cell))
        .sum();
  }

  private static int sum(Yahtzee end) {
    return end.dice().stream().mapToInt(die -> die).sum();
  }

  private static int faces(Yahtzee end) {
    return Set.copyOf(end.dice()).size();
  }

  private static boolean isRun(Yahtzee end) {
    return faces(end) == 3 && Collections.max(end.dice()) - Collections.min(end.dice()) == 2;
  }
}
