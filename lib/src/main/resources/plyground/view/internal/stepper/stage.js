// Shows a stepper's picture: whole if it fits, and else through panes that follow the search.
// biome-ignore lint/correctness/noUnusedVariables: stepper.js is joined to this file
function newStage(stage, map, film) {
  const NEAR = 70;
  const TRIM = 5;

  stage.innerHTML = `<div class="pane">${film.paper}<g id="frame"></g></svg></div>
    <div class="pane" hidden>${film.paper}<use href="#frame"/></svg></div>`;
  map.innerHTML = `${film.paper}<use href="#frame"/><rect class="seen"/><rect class="seen"/></svg>`;
  const drawing = stage.querySelector("#frame");
  const whole = panes.around([drawing.ownerSVGElement.viewBox.baseVal], -TRIM);
  let parts = null;
  let shown = [];
  let scale = 1;
  let isNew = [];

  const set = (element, values) => {
    for (const [name, value] of Object.entries(values))
      element.setAttribute(name, value);
  };

  /** Every frame's shapes count, so the parts are the same at each step. */
  function findParts() {
    const frame = [...drawing.children];
    drawing.innerHTML = film.shapes.join("");
    const boxes = [...drawing.children].map((shape) => shape.getBBox());
    drawing.replaceChildren(...frame);
    return boxes.length > 0 ? panes.cut(boxes) : [whole];
  }

  const fit = (room) =>
    Math.min(room.width / whole.width, room.height / whole.height);

  /** The parts to show at a scale, with their windows, and what that view is worth. */
  function plan(room, scale) {
    const isTooLarge = scale > fit(room);
    if (isTooLarge) parts ??= findParts();
    const chosen = isTooLarge ? parts : [whole];
    const space = { width: room.width / scale, height: room.height / scale };
    return { chosen, ...panes.share(chosen, space) };
  }

  /** Says whether some of the picture is out of sight. */
  function arrange(room, newScale) {
    const { chosen, flow, windows } = plan(room, newScale);
    [shown, scale] = [chosen, newScale];
    stage.style.flexDirection = flow;
    for (const [i, pane] of [...stage.children].entries()) {
      const part = shown[i];
      pane.hidden = !part;
      if (!part) continue;
      pane.style.width = `${windows[i].width * scale}px`;
      pane.style.height = `${windows[i].height * scale}px`;
      set(pane.firstChild, {
        viewBox: [part.x, part.y, part.width, part.height].join(" "),
        width: part.width * scale,
        height: part.height * scale,
      });
    }
    follow("instant");
    markMap();
    return shown.some(
      (part, i) =>
        part.width > windows[i].width + 1 ||
        part.height > windows[i].height + 1,
    );
  }

  function windowOn(i) {
    const pane = stage.children[i];
    return {
      x: shown[i].x + pane.scrollLeft / scale,
      y: shown[i].y + pane.scrollTop / scale,
      width: pane.clientWidth / scale,
      height: pane.clientHeight / scale,
    };
  }

  /** Each pane shows what is highlighted in it, and as far as there is room, what has changed. */
  function follow(behavior) {
    if (shown[0] === whole) return;
    const shapes = [...drawing.children];
    const [allLit, allNew] = [
      shapes.filter((shape) => shape.getAttribute("fill") === film.highlight),
      shapes.filter((_, i) => isNew[i]),
    ].map((some) => some.map((shape) => shape.getBBox()));
    for (const [i, part] of shown.entries()) {
      const window = windowOn(i);
      const [lit, changed] = [allLit, allNew].map((boxes) =>
        boxes.filter((box) => panes.overlap(box, part)),
      );
      const target = [[...lit, ...changed], lit, [...changed, ...lit].slice(-1)]
        .filter((boxes) => boxes.length > 0)
        .map((boxes) => panes.around(boxes))
        .find((box) => box.width < window.width && box.height < window.height);
      if (!target) continue;
      const place = panes.moved(window, target, NEAR);
      stage.children[i].scrollTo({
        left: (place.x - part.x) * scale,
        top: (place.y - part.y) * scale,
        behavior,
      });
    }
  }

  function markMap() {
    for (const [i, mark] of map.querySelectorAll(".seen").entries())
      set(mark, shown[i] ? windowOn(i) : { width: 0 });
  }

  /** Takes the numbers of a frame's shapes, and those of the frame before it. */
  function draw(shapes, before) {
    const old = new Set(before);
    isNew = shapes.map((shape) => !old.has(shape));
    drawing.innerHTML = shapes.map((shape) => film.shapes[shape]).join("");
    follow("auto");
  }

  stage.addEventListener("scroll", markMap, true);
  return { fit, plan, arrange, draw };
}
