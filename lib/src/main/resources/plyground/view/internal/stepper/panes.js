// Cuts a picture that is too large into two parts, and shares the room between them. It knows no
// topic. A box is { x, y, width, height }, in the picture's units.
// biome-ignore lint/correctness/noUnusedVariables: stepper.js is joined to this file
const panes = (() => {
  const LEAST_GAP = 12;
  const MARGIN = 5;
  const MOST_FOR_THE_SMALLER = 0.65;
  const AXES = [
    { start: "x", length: "width", across: "height", flow: "row" },
    { start: "y", length: "height", across: "width", flow: "column" },
  ];

  const area = (box) => box.width * box.height;

  function around(boxes, margin = 0) {
    const whole = {};
    for (const { start, length } of AXES) {
      const from = Math.min(...boxes.map((box) => box[start]));
      const to = Math.max(...boxes.map((box) => box[start] + box[length]));
      whole[start] = from - margin;
      whole[length] = to - from + 2 * margin;
    }
    return whole;
  }

  const overlap = (a, b) =>
    AXES.every(
      ({ start, length }) =>
        a[start] < b[start] + b[length] && b[start] < a[start] + a[length],
    );

  /** Cuts along a gap that no shape crosses, such as between a tree and a table, and saves most paper. */
  function cut(shapes) {
    let best = [around(shapes, MARGIN)];
    const paper = (parts) => parts.reduce((sum, part) => sum + area(part), 0);
    for (const { start, length } of AXES) {
      const sorted = shapes.toSorted((a, b) => a[start] - b[start]);
      let reach = sorted[0][start];
      for (const [i, box] of sorted.entries()) {
        if (box[start] - reach >= LEAST_GAP) {
          const sides = [sorted.slice(0, i), sorted.slice(i)];
          const parts = sides.map((side) => around(side, MARGIN));
          if (paper(parts) < paper(best)) best = parts;
        }
        reach = Math.max(reach, box[start] + box[length]);
      }
    }
    return best;
  }

  /** A window on each part, in a row or in a column. The smaller part is served first. */
  function share(parts, room) {
    const [small, large] = parts.toSorted((a, b) => area(a) - area(b));
    const [row, column] = AXES.map(({ length, across, flow }) => {
      const spare = Math.max(
        room[length] - (large?.[length] ?? 0),
        room[length] * MOST_FOR_THE_SMALLER,
      );
      const first = Math.min(small[length], spare);
      const windows = parts.map((part) => ({
        [length]:
          part === small ? first : Math.min(part[length], room[length] - first),
        [across]: Math.min(part[across], room[across]),
      }));
      const seen = (part) => area(windows[parts.indexOf(part)]) / area(part);
      return { flow, windows, worth: seen(small) * seen(large ?? small) };
    });
    return column.worth > row.worth ? column : row;
  }

  /** Moves a window as little as it can, so that it shows a box and what lies near it. */
  function moved(window, box, near) {
    const place = {};
    for (const { start, length } of AXES) {
      const free = window[length] - box[length];
      const margin = Math.min(near, free / 2);
      const least = box[start] - free + margin;
      place[start] = Math.min(
        Math.max(window[start], least),
        box[start] - margin,
      );
    }
    return place;
  }

  return { around, overlap, cut, share, moved };
})();
