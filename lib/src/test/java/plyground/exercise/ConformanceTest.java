package plyground.exercise;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.SoftAssertions.assertSoftly;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import plyground.exercise.internal.credit.Verdict;
import plyground.exercise.internal.credit.Verdict.Status;
import plyground.view.View;

/** The laws that every check of a typed answer keeps. A check joins with a {@link TypedCheck}. */
class ConformanceTest {
  private static final Pattern NUMBER = Pattern.compile("@(-?[\\d/]+)");
  private static final List<String> SEPARATORS = List.of(", ", "; ", "\n", " and ", "，");
  private static final List<String> NUMBERS =
      List.of("2*$1/2", "(1 + $1 - 1)", "max{$1, -99}", "50%*2*$1");
  private static final List<UnaryOperator<String>> KEYBOARDS =
      List.of(
          text -> text.replaceAll("-(?!>)", "−").replace("<=", "≤").replace(">=", "≥"),
          text -> text.replace('(', '（').replace(')', '）').replace(':', '：').replace('1', '１'),
          text -> " " + text.replace(' ', '\u00a0') + "\r\n",
          text -> text.toLowerCase(Locale.ROOT),
          text -> "“" + text + "”",
          text -> text + ".");
  private static final List<String> NOISE =
      List.of(
          "",
          "/0",
          "∞",
          "-",
          "(",
          ")",
          "]",
          "{",
          ",",
          ";",
          ":",
          "=",
          "<",
          "\n",
          "x",
          "$1",
          "\\",
          "%",
          "#",
          "^",
          "..",
          " or ",
          " if ",
          "none",
          "İ",
          "😀",
          "9".repeat(400));

  private static String typed(List<String> items, String separator, String number) {
    return NUMBER.matcher(String.join(separator, items)).replaceAll(number);
  }

  private static String right(TypedCheck check) {
    return typed(check.rightItems, ", ", "$1");
  }

  private static String with(TypedCheck check, int index, String item) {
    List<String> items = new ArrayList<>(check.rightItems);
    items.set(index, item);
    return typed(items, "; ", "$1");
  }

  @Test
  void everyCheckOfATypedAnswerHasJoined() {
    String joined =
        Stream.of(TypedCheck.values())
            .map(check -> check.name().replace("_", ""))
            .collect(joining(" ", " ", " "));
    assertThat(
            Stream.of(Check.class, Exam.class, ConstraintCheck.class, PathCheck.class)
                .flatMap(type -> Stream.of(type.getMethods()))
                .filter(ConformanceTest::takesTypedAnswer)
                .map(method -> method.getDeclaringClass().getSimpleName() + method.getName()))
        .isNotEmpty()
        .allSatisfy(name -> assertThat(joined).containsIgnoringCase(" " + name + " "));
  }

  /** A check that also takes a student's code is tested with the checks of code. */
  private static boolean takesTypedAnswer(Method method) {
    return method.getReturnType() == View.class
        && Stream.of(method.getParameterTypes())
            .noneMatch(type -> type.isAnnotationPresent(FunctionalInterface.class))
        && List.of(String.class, String[].class)
            .contains(method.getParameterTypes()[method.getParameterCount() - 1]);
  }

  @ParameterizedTest
  @EnumSource
  void theRightAnswerPassesInEverySpelling(TypedCheck check) {
    List<String> answers = new ArrayList<>();
    SEPARATORS.forEach(separator -> answers.add(typed(check.rightItems, separator, "$1")));
    NUMBERS.forEach(number -> answers.add(typed(check.rightItems, ", ", number)));
    KEYBOARDS.forEach(keyboard -> answers.add(keyboard.apply(right(check))));
    if (check.rightItems.stream().allMatch(item -> item.matches("(\\w+ = )?@\\S+"))) {
      answers.add(typed(check.rightItems, ", ", "2*$1/2 = $1"));
      answers.add(typed(check.rightItems, ", ", "$1 (by hand)"));
    }
    assertThat(answers.stream().distinct().filter(answer -> !check.on(answer).isRight())).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void aChangedItemFails(TypedCheck check) {
    Verdict verdict = check.on(with(check, 0, check.wrongItem));
    assertThat(verdict.status()).as(verdict.message()).isEqualTo(Status.WRONG);
  }

  @ParameterizedTest
  @EnumSource
  void anUnreadableItemCostsOnlyItsShare(TypedCheck check) {
    int size = check.rightItems.size();
    assertSoftly(
        softly -> {
          for (int i = 0; i < size; i++) {
            String answer = with(check, i, "zq?");
            Verdict verdict = check.on(answer);
            softly.assertThat(verdict.status()).as(answer).isEqualTo(Status.UNREADABLE);
            softly.assertThat(verdict.message()).as(answer).contains("^");
            softly.assertThat(verdict.earned()).as(answer).isGreaterThan(1 - 1.0 / size - 1e-9);
          }
        });
  }

  @ParameterizedTest
  @EnumSource
  void aBlankIsNotAnsweredYet(TypedCheck check) {
    // These have a second answer, which is filled in.
    boolean hasOther =
        List.of(TypedCheck.CHECK_PARENTS, TypedCheck.CHECK_BEAM_ROUNDS, TypedCheck.CHECK_LAST_ROUND)
            .contains(check);
    assertThat(Arrays.asList("", " \n\u00a0", null))
        .allSatisfy(
            blank ->
                assertThat(check.on(blank).status())
                    .isEqualTo(hasOther ? Status.WRONG : Status.BLANK));
  }

  @ParameterizedTest
  @EnumSource
  void anyDamagedAnswerGetsAShortReply(TypedCheck check) {
    String right = right(check);
    Random random = new Random(1);
    for (int i = 0; i < 60; i++) {
      int from = random.nextInt(right.length());
      String noise = NOISE.get(random.nextInt(NOISE.size())).repeat(i % 10 == 0 ? 20 : 1);
      String answer =
          new StringBuilder(right).replace(from, from + random.nextInt(4), noise).toString();
      Verdict verdict = check.on(answer);
      assertThat(verdict.message()).as(answer).hasSizeBetween(verdict.isRight() ? 0 : 10, 1500);
    }
    for (String piece : List.of("(", "N1=", "1411 ?")) {
      assertThat(check.on(piece.repeat(9_000 / piece.length())).message()).hasSizeLessThan(500);
    }
  }

  @Test
  void theOrderOfCallsChangesNothing() {
    record Call(TypedCheck check, String answer) {
      Map<String, ?> reply() {
        return check.on(answer).data();
      }
    }
    List<Call> calls =
        Stream.of(TypedCheck.values())
            .flatMap(
                check ->
                    Stream.of(right(check), with(check, 0, check.wrongItem), "zq?")
                        .map(answer -> new Call(check, answer)))
            .toList();
    List<?> replies = calls.stream().map(Call::reply).toList();
    List<Integer> order = new ArrayList<>(IntStream.range(0, calls.size()).boxed().toList());
    Collections.shuffle(order, new Random(1));
    order.forEach(
        i -> assertThat(calls.get(i).reply()).as("%s", calls.get(i)).isEqualTo(replies.get(i)));
  }
}
