package plyground.view.internal.tree;

import java.util.Comparator;
import java.util.List;
import plyground.adversarial.MoveOrders;
import plyground.adversarial.MoveOrders.Order;
import plyground.core.internal.Text;
import plyground.view.View;
import plyground.view.internal.HtmlView;

/** Every order of a root's moves, with what alpha-beta prunes under it and why. */
final class OrderTable {
  private static final int MOST_ROWS = 24;
  private static final int MOST_NAMED = 5;
  private static final List<String> HEADINGS =
      List.of("Order", "Leaves visited", "Nodes pruned", "Which", "Cuts");

  private OrderTable() {}

  static View of(MoveOrders orders) {
    List<Order> all = orders.all();
    List<Order> best = orders.best();
    List<Order> listed =
        all.size() <= MOST_ROWS
            ? all
            : all.stream()
                .sorted(Comparator.comparing(order -> -order.pruned().size()))
                .limit(MOST_ROWS)
                .toList();
    boolean orderMatters = best.size() < all.size();
    int most = best.get(0).pruned().size();
    List<List<Object>> rows =
        listed.stream()
            .map(order -> row(order, orderMatters && order.pruned().size() == most))
            .toList();
    String verdict =
        orderMatters
            ? "★ prunes the most: " + Text.count(most, "node") + "."
            : "Every order prunes " + (most == 0 ? "nothing" : Text.count(most, "node")) + ".";
    String rest =
        listed.size() == all.size()
            ? ""
            : Text.format(" The best %d of %,d orders are listed.", MOST_ROWS, all.size());
    View both = View.column(View.table(HEADINGS, rows), View.text(verdict + rest));
    return new HtmlView(both.html(), orders.toString());
  }

  private static List<Object> row(Order order, boolean isStarred) {
    List<String> cuts =
        order.derivation().cuts().stream().map(cut -> cut.inequality().orElseThrow()).toList();
    return List.of(
        String.join(", ", order.moves()) + (isStarred ? " ★" : ""),
        order.derivation().leavesVisited(),
        order.pruned().size(),
        few(order.pruned()),
        few(cuts));
  }

  /** Semicolons keep apart the names of nodes, which may be several moves long. */
  private static String few(List<?> items) {
    List<String> first = items.stream().limit(MOST_NAMED).map(String::valueOf).toList();
    int more = items.size() - first.size();
    return items.isEmpty()
        ? "none"
        : String.join("; ", first) + (more == 0 ? "" : Text.format("; and %,d more", more));
  }
}
