package plyground.exercise;

import java.nio.file.Path;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import plyground.core.BadInputException;
import plyground.core.internal.Require;
import plyground.exercise.internal.code.MethodCheck;
import plyground.exercise.internal.credit.Catalogue;
import plyground.exercise.internal.own.Reference;
import plyground.exercise.internal.own.ReferenceCheck;
import plyground.view.View;

/**
 * An instructor's own check of any method, which {@link Check#cases} starts. Give it a right
 * version, any wrong versions that you expect, and last the student's method.
 *
 * @param <I> an input. Put several arguments into a record
 */
public final class TestCases<I> {
  private static final int MOST_CASES = 1_000;

  private final Function<MethodCheck<?, ?, ?>, View> check;
  private final int count;
  private final Function<RandomGenerator, I> inputs;
  private final Function<Catalogue<Function<I, ?>>, Reference<I>> reference;
  private final Catalogue<Function<I, ?>> mistakes;

  TestCases(
      Function<MethodCheck<?, ?, ?>, View> check, int count, Function<RandomGenerator, I> inputs) {
    this(
        check,
        Require.between("The number of cases", count, 1, MOST_CASES),
        inputs,
        none -> {
          throw new BadInputException(
              "Give the right version first, as in .against(n -> rightCode(n)).");
        },
        Catalogue.empty());
  }

  private TestCases(
      Function<MethodCheck<?, ?, ?>, View> check,
      int count,
      Function<RandomGenerator, I> inputs,
      Function<Catalogue<Function<I, ?>>, Reference<I>> reference,
      Catalogue<Function<I, ?>> mistakes) {
    this.check = check;
    this.count = count;
    this.inputs = inputs;
    this.reference = reference;
    this.mistakes = mistakes;
  }

  /**
   * These cases with the code that gives the right results. A handout keeps it from the students.
   */
  public TestCases<I> against(Function<I, ?> right) {
    return new TestCases<>(
        check, count, inputs, wrong -> Reference.of(count, inputs, right, wrong), mistakes);
  }

  /** These cases with the results that {@link #save} wrote. A student's notebook has this form. */
  public TestCases<I> against(Path results) {
    return new TestCases<>(
        check, count, inputs, wrong -> Reference.read(inputs, results), mistakes);
  }

  /**
   * These cases with a wrong version. Code that gives all the same results gets the hint, and keeps
   * half.
   */
  public TestCases<I> mistake(String name, String hint, Function<I, ?> wrong) {
    return new TestCases<>(
        check, count, inputs, reference, mistakes.with(name, name + ": " + hint, wrong));
  }

  /** Checks the student's method. */
  public View test(Function<I, ?> code) {
    return check.apply(new ReferenceCheck<>(reference.apply(mistakes), code));
  }

  /** Saves the right and the wrong results of the visible cases. A handout does this for you. */
  public Path save(Path results) {
    reference.apply(mistakes).save(results);
    return results;
  }
}
