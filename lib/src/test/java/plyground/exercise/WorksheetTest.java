package plyground.exercise;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorksheetTest {
  @TempDir Path folder;

  private String sheet(Worksheet sheet) throws IOException {
    return Files.readString(sheet.save(folder.resolve("sheet.html")));
  }

  private String key(Worksheet sheet) throws IOException {
    return Files.readString(sheet.saveKey(folder.resolve("key.html")));
  }

  private static List<String> all(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().map(match -> match.group(1)).toList();
  }

  private static List<String> pictures(String html) {
    return all("base64,([^\"]+)", html).stream()
        .map(data -> new String(Base64.getDecoder().decode(data), UTF_8))
        .toList();
  }

  @Test
  void versionsDifferInTheirNumbersAndNotInTheirSize() throws IOException {
    Worksheet everything = Worksheet.of("Quiz", Question.values()).versions(2, 5);
    String html = sheet(everything);
    List<String> versions = all("(?s)<article>(.*?)</article>", html);
    assertThat(versions).hasSize(2);
    List<String> first = pictures(versions.get(0));
    List<String> second = pictures(versions.get(1));
    assertThat(first).hasSize(Question.values().length - 1).doesNotContainAnyElementsOf(second);
    assertThat(all("(height:\\d+|class=\"line\"|<tr>)", versions.get(0)))
        .isEqualTo(all("(height:\\d+|class=\"line\"|<tr>)", versions.get(1)));
    assertThat(html).doesNotContain("class=\"answer\"", "class=\"working\"");

    String key = key(everything);
    assertThat(all("<b>(\\(.\\)) </b>", key)).isEqualTo(all("<b>(\\(.\\)) </b>", html));
    assertThat(all("'#(\\w{6})'", String.join("", pictures(html + key))))
        .isNotEmpty()
        .allMatch(ink -> ink.matches("(..)\\1\\1") || ink.equals("1c2430"));
  }

  @Test
  void aSeedRepeatsASheet() throws IOException {
    Worksheet quiz = Worksheet.of("Quiz", Question.UNKNOWN_LEAF);
    assertThat(sheet(quiz.versions(2, 7)))
        .isEqualTo(sheet(quiz.versions(2, 7)))
        .isNotEqualTo(sheet(quiz.versions(2, 8)));
  }

  @Test
  void theKeyWorksOutYourOwnQuestions() throws IOException {
    Worksheet own =
        Worksheet.of("<b>Quiz</b> $1 %d")
            .ask(Question.UNKNOWN_LEAF, "max(a: min(3, 12, 8), b: min(X = 2, Y = 4, 6))")
            .ask(Question.UNKNOWN_PROBABILITY, "max(safe: 5, \"<i>\": C = chance(10, 2))")
            .ask(Question.BOUNDS, "max(min(3, 12), min(2, 9))")
            .ask(Question.STATIC_VALUES, "max(min(3, 12) ~ 4, min(2, 9) ~ 6)")
            .ask(Question.RANDOM_OPPONENT, "max(min(4, 6), min(19, 1))")
            .ask(Question.MAX_N, "p1(p2((1, 2, 6), (4, 3, 3)), p2((6, 1, 2), (7, 4, 1)))")
            .ask(Question.HILL_CLIMBING, "5 1 9 2 2")
            .ask(Question.ANNEALING, "min: 1 5")
            .ask(Question.ROULETTE, "1, 1, 6")
            .ask(Question.ARC_CONSISTENCY, "A, B in 1..3; A < B")
            .ask(Question.FORWARD_CHECKING, "A, B in 1..3; A > B")
            .ask(Question.MONTE_CARLO, "67/9 (a: 40/5 (a1: 21/3, a2: 9/1), b: 27/4)");
    assertThat(all("class=\"answer\">([^<]*)", key(own)))
        .containsExactly(
            "3 if x ≤ 3; x if 3 ≤ x ≤ 4; 4 if x ≥ 4",
            "x ≥ 3",
            "x ≤ 3",
            "5 if 0 ≤ p ≤ 3/8; 8p + 2 if 3/8 ≤ p ≤ 1",
            "3/8 ≤ p ≤ 1",
            "A = 3, B = 3, C ≤ 2",
            "6, by the move to C",
            "L3, L4, L1, L2 (4 leaves)",
            "The root is worth 11/2",
            "9/2",
            "1",
            "The root is worth (7, 4, 1)",
            "6",
            "A, E",
            "3/5",
            "2/3",
            "2/3",
            "e^(−2/5) ≈ 0.67",
            "e^(−2) ≈ 0.14",
            "1",
            "B, C, C",
            "A in {1, 2}; B in {2, 3}",
            "A = 1, B = 2",
            "A = 2; B in {1}",
            "A = 1, A = 2, B = 1",
            "a → a2",
            "the root: 71/10, a: 44/6, a → a2: 13/2");
    assertThat(key(own) + sheet(own) + own.html())
        .contains("&lt;b&gt;Quiz&lt;/b&gt; $1 %d")
        .doesNotContain("<i>");
  }

  @Test
  void aKeyUsesTheNamesAndTheRowsOfItsSheet() throws IOException {
    String pruning =
        key(
            Worksheet.of("Quiz")
                .ask(Question.ALPHA_BETA, "max(a: min(3, 12, 8), b: min(2, 4, 6))"));
    assertThat(all("class=\"answer\">([^<]*)", pruning)).containsExactly("The move to B", "L5, L6");
    String windows = key(Worksheet.of("Quiz").ask(Question.WINDOWS, "max(5, min(3, max(1, 2)))"));
    assertThat(all("<t[hd][^>]*>([^<]*)", windows))
        .containsSubsequence("α on entering", "A", "B", "5", "∞", "C", "never entered");
  }

  @Test
  void refusesWhatItCannotPrint() {
    Worksheet quiz = Worksheet.of("Quiz", Question.BOUNDS);
    assertThatThrownBy(() -> quiz.save(folder.resolve("quiz.pdf"))).hasMessageContaining(".html");
    assertThatThrownBy(() -> quiz.versions(27, 1)).hasMessageContaining("from 1 to 26");
    assertThatThrownBy(() -> sheet(Worksheet.of("Quiz"))).hasMessageContaining("no questions");
    assertThatThrownBy(() -> quiz.ask(Question.UNKNOWN_LEAF, "max(1, 2)"))
        .hasMessageContaining("named X");
    assertThatThrownBy(() -> quiz.ask(Question.STATIC_VALUES, "max(min(1, 2))"))
        .hasMessageContaining("at B, which has no static value");
    assertThatThrownBy(() -> quiz.ask(Question.MAPPED_LEAVES, "max(-1, 2)"))
        .hasMessageContaining("below 0");
    assertThatThrownBy(() -> quiz.ask(Question.BOUNDS, "max(" + "min(1, 2, 3),".repeat(12) + ")"))
        .hasMessageContaining("too small to read");
    assertThat(folder).isEmptyDirectory();
  }
}
