package plyground.view.internal.queens;

import plyground.local.Cooling;
import plyground.view.Chart;
import plyground.view.View;

/** Annealing over time: its temperature, acceptance rate and cost, side by side. */
final class CoolingViews {
  private CoolingViews() {}

  static View view(Cooling<?> cooling) {
    View summary = View.text(cooling.run().summary());
    if (cooling.times().length == 0) {
      return summary;
    }
    return View.column(
        View.row(
            chart(cooling, "temperature", cooling.temperatures()),
            chart(cooling, "acceptance rate", cooling.acceptanceRates()),
            chart(cooling, "cost", cooling.costs())),
        summary);
  }

  private static Chart chart(Cooling<?> cooling, String name, double[] values) {
    return Chart.line(name, cooling.times(), values).axes("moves tried", name).size(290, 240);
  }
}
