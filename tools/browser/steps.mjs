// Plays every step of a stepper, and measures what is in view. The page must prefer reduced motion.

/** Runs in the page, on a stepper's host. Gives the faults, and whether the view had to follow. */
export function playAll(host, stride = 1) {
  const root = host.shadowRoot;
  const one = (selector) => root.querySelector(selector);
  const box = (element) => element.getBoundingClientRect();
  const holds = (outer, inner) =>
    inner.left >= outer.left - 2 &&
    inner.right <= outer.right + 2 &&
    inner.top >= outer.top - 2 &&
    inner.bottom <= outer.bottom + 2;
  const panes = [...root.querySelectorAll(".pane:not([hidden])")];
  const isSeen = (shape) => {
    const { x, y, width, height } = shape.getBBox();
    return panes.some((pane) => {
      const toScreen = pane.firstChild.getScreenCTM();
      const from = new DOMPoint(x, y).matrixTransform(toScreen);
      const to = new DOMPoint(x + width, y + height).matrixTransform(toScreen);
      const place = { left: from.x, top: from.y, right: to.x, bottom: to.y };
      return holds(box(pane), place);
    });
  };
  const layout = () =>
    JSON.stringify([".bar", ".stage", ".code"].map((name) => box(one(name))));

  const slider = one("input");
  const first = layout();
  const faults = [];
  for (let step = 0; step <= slider.max; step += stride) {
    slider.value = step;
    slider.dispatchEvent(new Event("input"));
    const line = one("li[aria-current=true]");
    const lit = [...root.querySelectorAll("#frame [fill='#ffe27a']")];
    const checks = {
      "the layout moves": layout() === first,
      "the reason is cut": holds(box(one(".head")), box(one(".reason"))),
      "the lit line is hidden": !line || holds(box(one(".code")), box(line)),
      "the current node is hidden": lit.every(isSeen),
      "a pane is cut": panes.every((pane) =>
        holds(box(one(".stage")), box(pane)),
      ),
    };
    for (const [fault, isFine] of Object.entries(checks))
      if (!isFine) faults.push(`step ${step}: ${fault}`);
  }
  const isWhole = (pane) => holds(box(pane), box(pane.firstChild));
  const follows = !panes.every(isWhole);
  if (follows === one(".map").hidden) faults.push("the map is wrong");
  const { height } = box(one(".sheet"));
  return { faults, follows, height, wholePanes: panes.filter(isWhole).length };
}
