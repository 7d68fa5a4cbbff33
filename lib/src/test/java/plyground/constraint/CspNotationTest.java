package plyground.constraint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.DayOfWeek;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import plyground.core.BadInputException;

class CspNotationTest {
  private static final List<String> SOUND =
      List.of(
          "A, B, C in 1..3; A < B; |B - C| != 1 or not A * 2 = C % 2",
          "WA, NT, \"S A\" in {red, green, \"WA\"}\nrow: alldiff(WA, NT, \"S A\"); WA != \"WA\"",
          "X, Y in {-1, 2..4}; (X, Y) in {(2, 3), (-1, 4)}; alldiff(X + 1, Y - 2) # a note");
  private static final List<String> PIECES =
      List.of(
          "",
          "",
          " ",
          "\n",
          "\r",
          ",",
          ";",
          "(",
          ")",
          "{",
          "}",
          "|",
          "\"",
          "\\",
          "..",
          "-",
          "=",
          "<",
          ":",
          "#",
          "in",
          " in ",
          " not ",
          "A",
          "red",
          "0",
          "999999999",
          "1.5",
          "%",
          "*",
          "≠",
          "😀",
          "\u200b",
          "alldiff(",
          "abs(");

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      value = {
        "A,B∈{3,1,2}, A≠B, A≤B @ A, B in 1..3; A != B; A <= B",
        "A in −1…1;B in {1, 3..4};;A<>B;A==1; @ A in -1..1; B in {1, 3, 4}; A != B; A = 1",
        "A, B in 1...3; abs(A−B)×2>1 @ A, B in 1..3; |A - B| * 2 > 1",
        "A, B in 1..3; ||A - 2| - B| = 1 || !(A = 1 && B = 2) @ A, B in 1..3; ||A - 2| - B| = 1 or not (A = 1 and B = 2)",
        "A, B in 1..3; All-Different(A, B); AllDiff(A+1, B-1) @ A, B in 1..3; alldiff(A, B); alldiff(A + 1, B - 1)",
        "A, B in {R, G, B}; A != B; A != “B” @ A, B in {R, G, B}; A != B; A != \"B\"",
        "OR, IN in {\"dark red\", blå}; west: OR != blå @ OR, IN in {\"dark red\", blå}; \"west\": OR != blå",
        "A in 5; B in 1..2; (B,A) in {(1,5)} @ A in {5}; B in {1, 2}; (B, A) in {(1, 5)}"
      })
  void readsEverySpelling(String typed, String printed) {
    assertThat(Csp.parse(typed)).hasToString(printed).isEqualTo(Csp.parse(printed));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      value = {
        "A in 1..3; A < X @ \"X\" has not been declared @ 16",
        "A in 3..1 @ Put the smaller number first @ 6",
        "A in 1..3; A, B in 1..2 @ declared twice @ 12",
        "A in {1, red} @ not a mix @ 6",
        "A in {1, 1} @ lists \"1\" twice @ 6",
        "A in [1, 2] @ Expected a domain @ 6",
        "A = {1, 2} @ declare it first @ 1",
        "A in {0.5} @ must be whole @ 7",
        "A in 1..99999 @ limit of 10,000 values @ 6",
        "A, B in {x, y}; A < B @ Only numbers have an order @ 19",
        "A, B in {x, y}; A + 1 = B @ Arithmetic needs numbers @ 19",
        "A in {x, y}; A = 1 @ Cannot compare A (a named value) with 1 @ 16",
        "A, B, C in 1..3; A < B != C @ one comparison at a time @ 24",
        "A, B in 1..3; A / 0 = B @ above 0 @ 19",
        "A, B in 1..3; 2A = B @ write a star @ 16",
        "A, B in 0..3; A % B = 0 @ a number above 0 @ 19",
        "A, B in 1..3; A + B @ Expected one of the comparisons @ 20",
        "A, B in 1..3 A < B @ Expected a semicolon @ 14",
        "A, B in 1..3; |A - B != 1 @ close the absolute value @ 22",
        "A in 1..3; alldiff(A, A) @ lists A twice @ 12",
        "A in 1..3; 1 < 2 @ must mention a variable @ 12",
        "A in {999999999}; A * A * A > 0 @ more than 18 digits @ 25",
        "A, B in 1..3; (A, B) in {(1, 4)} @ a value of B, which is in 1..3 @ 30"
      })
  void anErrorNamesItsCauseAndItsPlace(String text, String cause, int column) {
    assertThatThrownBy(() -> Csp.parse(text))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause)
        .hasMessageEndingWith("At line 1, column " + column + ".");
  }

  @Test
  void linesAndCommentsSeparateStatements() {
    assertThat(Csp.parse("\uFEFF# map\r\nA,\r\n B in {1,\r\n 2} # two\r\n\r\nA < B\r\n"))
        .hasToString("A, B in {1, 2}; A < B");
    assertThatThrownBy(() -> Csp.parse("A in 1..2\r\n\r\nA <"))
        .hasMessageEndingWith("line 3, column 4.");
    assertThatThrownBy(() -> Csp.parse(" ")).hasMessageContaining("no variables");
  }

  @Test
  void hugeTextsAreRefusedByName() {
    assertThatThrownBy(() -> Csp.parse("A in 1..2; " + "(".repeat(50_000)))
        .hasMessageContaining("30 levels");
    assertThatThrownBy(() -> Csp.parse("A in 1..2; A" + " + A".repeat(50_000)))
        .hasMessageContaining("1,000 words");
    assertThatThrownBy(() -> Csp.parse("A in {" + "1..9999, ".repeat(5_000)))
        .hasMessageContaining("10,000");
    assertThatThrownBy(() -> Csp.parse(" ".repeat(2_000_001)))
        .hasMessageContaining("2,000,000 characters");
    CspBuilder builder = Csp.builder();
    var all =
        java.util.stream.IntStream.range(0, 2_000)
            .mapToObj(i -> builder.variable("X" + i, 1, 2))
            .toList();
    assertThatThrownBy(() -> builder.variable("Y", 1, 2)).hasMessageContaining("2,000 variables");
    assertThatThrownBy(() -> builder.allDifferent(all))
        .hasMessageContaining("1,500,000 constrained pairs");
    assertThat(Backtracking.plain().solve(builder.build()).assignments()).isEqualTo(2_000);
  }

  @Property(tries = 3000, seed = "1")
  void anyTextGivesAProblemOrAnErrorWithAPlace(@ForAll long seed) {
    Random random = new Random(seed);
    StringBuilder text = new StringBuilder(SOUND.get(random.nextInt(SOUND.size())));
    for (int slips = 1 + random.nextInt(3); slips > 0; slips--) {
      int at = random.nextInt(text.length());
      text.replace(at, at + random.nextInt(4), PIECES.get(random.nextInt(PIECES.size())));
    }
    Csp csp;
    try {
      csp = Csp.parse(text.toString());
    } catch (BadInputException e) {
      assertThat(e.getMessage()).containsAnyOf("^\nAt line ", "no variables");
      return;
    }
    Csp again = Csp.parse(csp.toString());
    assertThat(again).isEqualTo(csp);
    Backtracking search = Backtracking.forwardChecking().budget(200);
    assertThat(search.solveAll(again)).hasToString(search.solveAll(csp).toString());
  }

  @Property(tries = 200, seed = "1")
  void anyNameSurvives(@ForAll String variable, @ForAll String value) {
    String x = "x" + variable.replaceAll("[\r\n]", "");
    CspBuilder builder = Csp.builder();
    builder.require(
        x, builder.variable(x, List.of("in", "v" + value.replaceAll("[\r\n]", ""))), "in"::equals);
    Csp csp = builder.build();
    assertThat(Csp.parse(csp.toString()).domain(x)).isEqualTo(csp.domain(x));
  }

  @Test
  void aLambdaIsPrintedAsItsTable() {
    CspBuilder builder = Csp.builder();
    var day = builder.variable("Day", List.of(DayOfWeek.MONDAY, DayOfWeek.TUESDAY));
    var n = builder.variable("N", 1, 2);
    Csp csp =
        builder
            .require("is day N", day, n, (d, i) -> d.getValue() == i)
            .add("Day != MONDAY")
            .build();
    assertThat(csp.toString()).contains("\"is day N\": (Day, N) in {(MONDAY, 1), (TUESDAY, 2)}");
    assertThat(Backtracking.plain().solve(csp).value("Day")).isEqualTo(DayOfWeek.TUESDAY);
    assertThat(Backtracking.plain().solve(Csp.parse(csp.toString())).value("N")).isEqualTo(2);
    assertThatThrownBy(() -> Csp.builder().require("odd", n, i -> i % 2 == 1))
        .hasMessageContaining("another builder");
  }

  @Test
  void aLambdaTooLargeToPrintNeverParsesAsSomethingElse() {
    CspBuilder builder = Csp.builder();
    var all =
        List.of(
            builder.variable("A", 1, 99),
            builder.variable("B", 1, 99),
            builder.variable("C", 1, 99));
    Csp csp = builder.require("sum", all, v -> v.get(0) + v.get(1) + 96 == v.get(2)).build();
    assertThat(Backtracking.forwardChecking().count(csp)).isEqualTo(3);
    assertThatThrownBy(() -> Csp.parse(csp.toString()))
        .hasMessageContaining("too many cases to print");
  }
}
