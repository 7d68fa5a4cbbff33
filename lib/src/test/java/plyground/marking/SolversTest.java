package plyground.marking;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import plyground.exercise.Check;
import plyground.exercise.ConstraintCheck;
import plyground.exercise.Exam;
import plyground.exercise.PathCheck;
import plyground.view.View;

class SolversTest {
  /** An answer to a check that is not listed could call the library's solver. */
  @Test
  void everyCheckHasItsSolversListed() {
    assertThat(Members.sections("solvers.txt").keySet())
        .hasSameElementsAs(
            Stream.of(Check.class, Exam.class, ConstraintCheck.class, PathCheck.class)
                .flatMap(checks -> Stream.of(checks.getMethods()))
                .filter(method -> method.getReturnType() == View.class)
                .map(Method::getName)
                .toList());
  }
}
