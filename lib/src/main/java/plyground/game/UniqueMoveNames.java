package plyground.game;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import plyground.core.internal.Interrupts;

/**
 * Gives each move of a node a name of its own. In {@code max(2: 5, 7)} the label keeps "2", and the
 * second move is "#2". In {@code max(a: 5, a: 7)} the moves are "a" and "a#2".
 */
final class UniqueMoveNames {
  private UniqueMoveNames() {}

  /** The name of each move; or no names at all, if the labels and numbers already differ. */
  static List<String> ifAnyClash(List<Branch> children) {
    if (children.stream().allMatch(child -> child.move() == null)) {
      return List.of();
    }
    List<String> names = new ArrayList<>(children.size());
    Map<String, Integer> owners = new HashMap<>();
    for (int i = 0; i < children.size(); i++) {
      Interrupts.check();
      String label = children.get(i).label();
      names.add(label == null ? String.valueOf(i + 1) : label);
      if (label != null) {
        owners.putIfAbsent(label, i);
      }
    }
    boolean clash = false;
    for (int i = 0; i < children.size(); i++) {
      String name = names.get(i);
      for (String stem = children.get(i).move() == null ? "" : name;
          owners.getOrDefault(name, i) != i;
          stem = name) {
        name = stem + "#" + (i + 1);
        clash = true;
      }
      owners.put(name, i);
      names.set(i, name);
    }
    return clash ? List.copyOf(names) : List.of();
  }
}
