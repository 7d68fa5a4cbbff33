package plyground.constraint;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import plyground.core.BadInputException;
import plyground.core.internal.Text;

/**
 * Solves a problem whose constraint graph has no cycle, and never takes an assignment back. From
 * Russell and Norvig, 4th edition, section 6.5. The root is the variable that was declared first.
 * With n variables and d values in a domain, the two passes take O(n d²) time.
 */
public final class TreeSolver {
  private TreeSolver() {}

  /** Solves a tree, or several. If a domain becomes empty, there is no solution. */
  public static Propagation solve(Csp csp) {
    return solve(csp, "");
  }

  /** Gives a cutset its values, as in "C = red", does forward checking, and solves the rest. */
  public static Propagation solve(Csp csp, String cutset) {
    DomainStore domains =
        new DomainStore(Backtracking.forwardChecking().after(csp, cutset).domains().store);
    Map<Integer, List<Arc>> tree = arcsToChildren(domains);
    CspRecorder log = CspRecorder.ofBacktracking(domains, new Ordering(false, false, false, true));
    ArcConsistency arcs = new ArcConsistency(domains, log, arc -> true);
    List<Integer> upwards = new ArrayList<>(tree.keySet());
    Collections.reverse(upwards);
    for (int parent : upwards) { // each value that stays has a partner in every child
      Objects.requireNonNull(tree.get(parent)).forEach(arc -> log.revised(arc, arcs.revise(arc)));
      if (domains.isEmpty(parent)) {
        return new Propagation("The tree solver", domains, log);
      }
    }
    tree.forEach(
        (parent, toChildren) -> { // so any value will do
          int value = domains.first(parent);
          domains.assign(parent, value);
          log.assigned(parent, value);
          for (Arc down : toChildren) {
            Arc up = Objects.requireNonNull(domains.network.arc(down.others[0], parent));
            log.revised(up, arcs.revise(up));
          }
        });
    return new Propagation("The tree solver", domains, log);
  }

  /** The open variables, each after its parent, and otherwise in the order of declaration. */
  private static Map<Integer, List<Arc>> arcsToChildren(DomainStore domains) {
    Map<Integer, List<Arc>> tree = new LinkedHashMap<>();
    TreeSet<Integer> reached = new TreeSet<>();
    for (int root = 0; root < domains.csp.size(); root++) {
      if (!domains.isAssigned(root) && !tree.containsKey(root)) {
        reached.add(root);
      }
      while (!reached.isEmpty()) {
        int parent = reached.pollFirst();
        List<Arc> toChildren = new ArrayList<>();
        tree.put(parent, toChildren);
        for (Arc arc : domains.network.from[parent]) {
          if (!arc.endsAtAssigned(domains)
              && (arc.others.length > 1 || !tree.containsKey(arc.others[0]))) {
            if (arc.others.length > 1 || !reached.add(arc.others[0])) {
              throw new BadInputException(
                  Text.format(
                      "This problem is no tree: %s is part of a cycle, or of a constraint on three variables. Give a cutset its values first, as in TreeSolver.solve(csp, \"C = red\").",
                      arc.rules[0].describe()));
            }
            toChildren.add(arc);
          }
        }
      }
    }
    return tree;
  }
}
