package plyground.exercise.internal.answer;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import plyground.core.Fraction;

/** Random answers in random spellings are read back, and no text makes the reader fail. */
class ReaderTest {
  private static final List<String> LEAVES =
      IntStream.rangeClosed(1, 12).mapToObj(i -> "L" + i).toList();
  private static final Names<String> NAMES = Names.of(LEAVES, "Name a leaf.");
  private static final Lists<String> LIST = Lists.of(NAMES.one(), NAMES);
  private static final Part<Fraction> NUMBER = Numbers.ANY.map(Quantity::value);
  private static final Part<List<Fraction>> TRIPLE = Tuples.of(3, NUMBER, "Give three numbers.");
  private static final String[] SEPARATORS = {", ", "; ", "\n", " and ", ", and ", "， "};

  private static String any(Random random, String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private static Fraction quarters(Random random) {
    return Fraction.of(random.nextInt(161) - 80, 4);
  }

  private static String spell(Fraction number, Random random) {
    BigDecimal decimal = BigDecimal.valueOf(number.doubleValue());
    long quarters = Math.round(4 * number.doubleValue());
    String mixed =
        (quarters < 0 ? "-" : "") + Math.abs(quarters / 4) + " " + Math.abs(quarters % 4) + "/4";
    String text =
        any(
            random,
            number.toString(),
            quarters + " / 4",
            mixed,
            decimal.toPlainString(),
            decimal.movePointRight(2).toPlainString() + "%",
            "0.25(" + quarters + " + 0)",
            "max{" + number + ", -99}",
            "(" + (quarters + 3) + " - 3)/4");
    return text.replace("-", any(random, "-", "−"));
  }

  private static String spell(String name, Random random) {
    return any(random, name, name.toLowerCase(Locale.ROOT), "leaf " + name, "“" + name + "”");
  }

  @Property(seed = "1", tries = 300)
  void aNumberIsReadBack(@ForAll long seed) {
    Random random = new Random(seed);
    Fraction number = quarters(random);
    String text =
        any(random, "", "v = ", "The value is ", "M = max(C1, C2) = ")
            + spell(number, random)
            + any(random, "", ".", " points", " (by hand)", " because MAX moves");
    assertThat(Answer.one(NUMBER, text)).as(text).isEqualTo(number);
  }

  @Property(seed = "1", tries = 300)
  void aListOfNamesIsReadBack(@ForAll long seed) {
    Random random = new Random(seed);
    List<String> names = new ArrayList<>();
    StringJoiner items = new StringJoiner(random.nextInt(4) == 0 ? " " : any(random, SEPARATORS));
    for (int first = random.nextInt(3); first < LEAVES.size(); ) {
      int last = Math.min(LEAVES.size() - 1, first + random.nextInt(3));
      names.addAll(LEAVES.subList(first, last + 1));
      String rest = first == last ? "" : any(random, "-", "–", "..", " to ") + LEAVES.get(last);
      items.add(spell(LEAVES.get(first), random) + rest);
      first = last + 1 + random.nextInt(3);
    }
    String text = any(random, "#", "#.", "[#]", "{#}", "pruned: #").replace("#", items.toString());
    assertThat(LIST.read(text).whole()).as(text).contains(names);
  }

  @Property(seed = "1", tries = 300)
  void aTupleIsReadBack(@ForAll long seed) {
    Random random = new Random(seed);
    List<Fraction> numbers = List.of(quarters(random), quarters(random), quarters(random));
    String items =
        numbers.stream().map(x -> spell(x, random)).collect(joining(any(random, ", ", "; ")));
    String text = any(random, "#", "(#)", "[#]", "<#>").replace("#", items);
    assertThat(Answer.one(TRIPLE, text)).as(text).isEqualTo(numbers);
  }

  @Property(seed = "1", tries = 300)
  void entriesAreReadBackAndAnUnreadableOneSpoilsNoOther(
      @ForAll long seed, @ForAll boolean hasFault) {
    Random random = new Random(seed);
    List<String> names = new ArrayList<>(LEAVES);
    Collections.shuffle(names, random);
    Map<String, Fraction> values = new LinkedHashMap<>();
    List<String> entries = new ArrayList<>();
    for (int i = 0; i < 8; i += 2) {
      Fraction value = quarters(random);
      List<String> sharing = names.subList(i, i + 1 + random.nextInt(2));
      sharing.forEach(name -> values.put(name, value));
      entries.add(
          sharing.stream()
                  .map(name -> spell(name, random))
                  .collect(joining(any(random, " = ", ", ")))
              + any(random, " = ", "=", ": ", " is ", " = min(a, b) = ")
              + spell(value, random));
    }
    if (hasFault) {
      entries.add(
          random.nextInt(entries.size()), names.get(8) + any(random, " = ?", " = what", " = 1/0"));
    }
    String text = String.join(any(random, SEPARATORS), entries);
    TypedEntries<String, Fraction> read = Entries.of(LIST, NUMBER).read(text);
    assertThat(read.values()).as(text).isEqualTo(values);
    assertThat(read.faults()).as(text).hasSize(hasFault ? 1 : 0);
  }

  @Example
  void aHedgeIsOneFault() {
    var entries = Entries.of(LIST, NUMBER).read("L1 = 3 or 4, L2 = 5");
    assertThat(entries.values()).containsOnlyKeys("L2");
    assertThat(entries.faults()).hasSize(1);
  }

  @Example
  void aBracketThatIsNeverClosedIsOneFault() {
    Entries<String, List<Fraction>> sets = Entries.of(LIST, Lists.of(NUMBER).whole());
    for (String separator : SEPARATORS) {
      var read = sets.read(String.join(separator, "L1 = {1,2,3", "L2 = {4}"));
      assertThat(read.faults())
          .extracting(fault -> fault.place().toString())
          .containsExactly("L1 = {1,2,3");
      assertThat(read.values()).containsOnlyKeys("L2");
    }
  }

  @Example
  void aCommaIsDecimalOnlyWhereTheBracketsHoldOneNumber() {
    assertThat(Answer.one(NUMBER, "2(0,75 + max(1,5))")).isEqualTo(Fraction.of(23, 2));
    assertThat(Lists.of(NUMBER).read("(1,5)").values())
        .containsExactly(Fraction.ONE, Fraction.of(5));
  }

  @Provide
  Arbitrary<String> noise() {
    String pieces =
        "L1|L2|L12|x|e|=|:|,|;| |\n|<=|≥|>|<|!=|-|−|/|*|^|.|..|0|2|3|99|1e99|0,5|(|)|[|]|{|}|#|%|∞|inf|½|²|√"
            + "| and | or | to | in |none|max(|exp(|ln(|→|\"|'|\\|İ|😀|٣|because";
    return Arbitraries.oneOf(
        Arbitraries.of(pieces.split("\\|")).list().ofMaxSize(14).map(all -> String.join("", all)),
        Arbitraries.strings().ofMaxLength(20));
  }

  /** Any exception but a refusal fails this test. */
  @Property(seed = "1", tries = 3000)
  void anyTextIsReadOrRefusedInAFewWords(@ForAll("noise") String text) {
    List<Function<String, List<Fault>>> readers = new ArrayList<>();
    readers.add(typed -> LIST.inOrder().read(typed).faults());
    for (Part<?> part :
        List.of(
            Numbers.OR_INFINITY,
            Numbers.COUNT,
            TRIPLE,
            Relation.between(NUMBER),
            Numbers.formulasIn("x", List.of()),
            Intervals.of("x", List.of()))) {
      readers.add(typed -> Entries.of(LIST, part).orInOrder(LEAVES).read(typed).faults());
      readers.add(
          typed -> {
            assertThat(Answer.one(part, typed)).isNotNull();
            return List.of();
          });
    }
    for (Function<String, List<Fault>> reader : readers) {
      try {
        assertThat(reader.apply(text))
            .allSatisfy(fault -> assertThat(fault.message()).contains("^").hasSizeLessThan(500));
      } catch (Refusal refused) {
        assertThat(refused.getMessage()).isNotBlank().hasSizeLessThan(500);
      }
    }
  }

  @Example
  void aLongOrDeepTextIsReadOrRefusedToo() {
    for (String piece : List.of("1", "1,", "(", "{1,", "L1=", " =", "-", "9^", "L1:")) {
      anyTextIsReadOrRefusedInAFewWords(piece.repeat(9_000 / piece.length()));
    }
  }
}
