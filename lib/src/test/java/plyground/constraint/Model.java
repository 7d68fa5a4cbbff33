package plyground.constraint;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A random problem twice over: as notation, and as plain tests that share no code with the kit. */
record Model(String text, Map<String, List<Integer>> domains, List<Model.Test> tests) {
  /** A constraint on variables, given their values in the same order. */
  record Test(List<String> scope, Predicate<List<Integer>> holds) {
    boolean isBroken(Map<String, Integer> values) {
      return values.keySet().containsAll(scope)
          && !holds.test(scope.stream().map(values::get).toList());
    }
  }

  static Model random(long seed) {
    Random random = new Random(seed);
    Map<String, List<Integer>> domains = new LinkedHashMap<>();
    List<String> lines = new ArrayList<>();
    for (String name : List.of("A", "B", "C", "D", "E").subList(0, 3 + random.nextInt(3))) {
      List<Integer> values = random.ints(2 + random.nextInt(4), -1, 5).distinct().boxed().toList();
      domains.put(name, values.stream().sorted().toList());
      lines.add(
          name + " in " + values.stream().map(String::valueOf).collect(joining(", ", "{", "}")));
    }
    if (random.nextInt(8) == 0) { // more than one word of bits, so that no arc has a table
      domains.put("W", IntStream.rangeClosed(-62, 4).boxed().toList());
      lines.add("W in -62..4");
    }
    List<Test> tests = new ArrayList<>();
    for (int count = random.nextInt(7); count > 0; count--) {
      List<String> names = new ArrayList<>(domains.keySet());
      Collections.shuffle(names, random);
      lines.add(constraint(names.get(0), names.get(1), names.get(2), random, tests));
    }
    return new Model(String.join("\n", lines), domains, tests);
  }

  private static String constraint(String x, String y, String z, Random random, List<Test> tests) {
    int k = random.nextInt(3);
    List<String> pair = List.of(x, y);
    switch (random.nextInt(12)) {
      case 8:
        tests.add(
            new Test(
                List.of(x, y, z),
                v -> Math.max(v.get(0), -v.get(1)) * v.get(2) > Math.floorDiv(v.get(0), k + 1)));
        return "max(" + x + ", -" + y + ") * " + z + " > " + x + " / " + (k + 1);
      case 9:
        tests.add(
            new Test(
                List.of(x, y, z),
                v ->
                    List.of(k, 4).contains(v.get(0) + v.get(1))
                        || Math.abs(v.get(2) - v.get(0)) % 3 != 1));
        return x + " + " + y + " not in {" + k + ", 4} -> |" + z + " - " + x + "| % 3 != 1";
      case 10:
        tests.add(new Test(List.of(x, y), v -> v.get(0) <= v.get(1)));
        tests.add(new Test(List.of(y, z), v -> v.get(0) < Math.min(v.get(1), 2) + k));
        return x + " <= " + y + " < min(" + z + ", 2) + " + k;
      case 0:
        tests.add(new Test(pair, v -> v.get(0) < v.get(1)));
        return x + " < " + y;
      case 1:
        tests.add(new Test(pair, v -> Math.abs(v.get(0) - v.get(1)) != k));
        return "|" + x + " - " + y + "| != " + k;
      case 2:
        tests.add(new Test(pair, v -> v.get(0) + k >= 2 * v.get(1)));
        return x + " + " + k + " >= 2 * " + y;
      case 3:
        tests.add(new Test(List.of(x), v -> v.get(0) != k));
        return x + " != " + k;
      case 4:
        tests.add(new Test(List.of(x, y, z), v -> v.get(0) - v.get(1) - k == v.get(2)));
        return x + " - " + y + " - " + k + " = " + z;
      case 5:
        tests.add(
            new Test(
                pair, v -> Math.floorMod(v.get(0), 2) == 0 || (v.get(1) > k && v.get(0) <= 3)));
        return x + " % 2 = 0 or not " + y + " <= " + k + " and " + x + " <= 3";
      default:
        tests.add(new Test(pair, v -> v.get(0) != v.get(1) + k));
        tests.add(new Test(List.of(x, z), v -> v.get(0).intValue() != v.get(1)));
        tests.add(new Test(List.of(z, y), v -> v.get(0) != v.get(1) + k));
        return "alldiff(" + x + ", " + y + " + " + k + ", " + z + ")";
    }
  }

  Csp csp() {
    return Csp.parse(text);
  }

  long broken(Map<String, Integer> values) {
    return tests.stream().filter(test -> test.isBroken(values)).count();
  }

  /** By brute force, in the order of a dictionary. */
  List<Map<String, Integer>> solutions() {
    return combinations(List.copyOf(domains.keySet()), domains).stream()
        .filter(v -> broken(v) == 0)
        .toList();
  }

  /** Removes unsupported values from these domains until none is left. */
  Map<String, List<Integer>> fixedPoint(Map<String, List<Integer>> start) {
    Map<String, List<Integer>> left = new LinkedHashMap<>(start);
    for (boolean isChanged = true; isChanged; ) {
      isChanged = false;
      for (Test test : tests) {
        List<Map<String, Integer>> good = allowed(test.scope, left);
        for (String name : test.scope) {
          List<Integer> kept =
              good.stream()
                  .map(v -> Objects.requireNonNull(v.get(name)))
                  .distinct()
                  .sorted()
                  .toList();
          isChanged |= !kept.equals(left.put(name, kept));
        }
      }
    }
    return left;
  }

  /** The combinations that satisfy every test on exactly these variables. */
  List<Map<String, Integer>> allowed(List<String> scope, Map<String, List<Integer>> left) {
    List<Test> together =
        tests.stream().filter(t -> Set.copyOf(t.scope).equals(Set.copyOf(scope))).toList();
    return combinations(scope, left).stream()
        .filter(v -> together.stream().noneMatch(t -> t.isBroken(v)))
        .toList();
  }

  static Map<String, List<Integer>> read(Domains domains) {
    Map<String, List<Integer>> values = new LinkedHashMap<>();
    domains
        .csp()
        .variables()
        .forEach(
            name ->
                values.put(name, domains.domain(name).stream().map(Integer.class::cast).toList()));
    return values;
  }

  static Map<String, Integer> read(Assignment assignment) {
    Map<String, Integer> values = new HashMap<>();
    assignment
        .csp()
        .variables()
        .forEach(name -> values.put(name, (Integer) assignment.value(name)));
    return values;
  }

  private static List<Map<String, Integer>> combinations(
      List<String> names, Map<String, List<Integer>> left) {
    List<Map<String, Integer>> all = List.of(Map.of());
    for (String name : names) {
      List<Map<String, Integer>> longer = new ArrayList<>();
      for (Map<String, Integer> start : all) {
        for (int value : Objects.requireNonNull(left.get(name))) {
          Map<String, Integer> next = new HashMap<>(start);
          next.put(name, value);
          longer.add(next);
        }
      }
      all = longer;
    }
    return all;
  }
}
