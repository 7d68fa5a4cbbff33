package plyground.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class FractionTest {
  @Test
  void everySpellingOfANumberIsTheSameFraction() {
    assertThat(Fraction.parse("−11.5")).isEqualTo(Fraction.of(23, -2)).hasToString("-23/2");
    assertThat(Fraction.parse(" 25 % ")).isEqualTo(Fraction.of(1, 4));
    assertThat(Fraction.of(1.0 / 3)).isEqualTo(Fraction.of(1, 3));
  }

  @Test
  void infinitiesAreComparedButNotAdded() {
    assertThat(Fraction.INFINITY).isGreaterThan(Fraction.of(Long.MAX_VALUE));
    assertThatThrownBy(() -> Fraction.INFINITY.plus(Fraction.ONE))
        .isInstanceOf(BadInputException.class);
  }

  @Property(seed = "1")
  void theOrderIsThatOfTheNumbers(
      @ForAll @IntRange(min = -9, max = 9) int a,
      @ForAll @IntRange(min = 1, max = 9) int b,
      @ForAll @IntRange(min = -9, max = 9) int c,
      @ForAll @IntRange(min = 1, max = 9) int d) {
    Fraction left = Fraction.of(-a, -b);
    Fraction right = Fraction.of(c, d);
    assertThat(Integer.signum(left.compareTo(right))).isEqualTo(Integer.signum(a * d - c * b));
    assertThat(left).hasSameHashCodeAs(Fraction.of(a, b));
  }

  @Property(seed = "1")
  void aDoubleComesBackUnchanged(@ForAll double number) {
    assertThat(Fraction.of(number).doubleValue()).isEqualTo(number + 0.0);
  }

  @Property(seed = "1")
  void aQuotientOfDoublesGivesBackItsTerms(
      @ForAll @IntRange(min = -1_000_000, max = 1_000_000) int top,
      @ForAll @IntRange(min = 1, max = 1_000_000) int bottom) {
    assertThat(Fraction.of((double) top / bottom)).isEqualTo(Fraction.of(top, bottom));
  }

  @Test
  void doublesAtTheEdgesOfTheirPrecisionComeBackUnchanged() {
    for (double number :
        new double[] {
          Double.MIN_VALUE,
          Double.MIN_NORMAL,
          0.5,
          Math.nextDown(0.5),
          Math.nextUp(1.0),
          0x1p52 - 0.5,
          Math.PI
        }) {
      assertThat(Fraction.of(number).doubleValue()).isEqualTo(number);
    }
  }

  @Property(seed = "1", tries = 2000)
  void anyTextIsRefusedOrPrintsAsItself(
      @ForAll @Chars({'0', '1', '7', '.', '/', '-', '−', '%', ' ', 'e'}) @StringLength(max = 6)
          String text) {
    try {
      Fraction number = Fraction.parse(text);
      assertThat(Fraction.parse(number.toString())).isEqualTo(number);
    } catch (BadInputException refusal) {
      assertThat(refusal).hasMessageMatching("(?s).*(is not a number|by 0).*");
    }
  }
}
