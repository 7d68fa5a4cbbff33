// Shows the frames that the library recorded; it computes nothing about the search.
(async (script) => {
  const PAUSE_MS = 1100;
  const SHORTEST_PAUSE_MS = 120;
  const LONGEST_PLAY_MS = 90000;
  const LEGIBLE_IN_A_NOTEBOOK = 0.8;
  const MOST_GROWTH = 1.8;
  const LONGEST_REASONS = 20;
  const KEYS = {
    Home: "first",
    ArrowLeft: "back",
    ArrowUp: "back",
    PageUp: "back",
    ArrowRight: "next",
    ArrowDown: "next",
    PageDown: "next",
    " ": "next",
    End: "last",
    p: "play",
    c: "code",
    "-": "zoomOut",
    0: "fit",
    "+": "zoomIn",
    "=": "zoomIn",
    Escape: "leave",
  };

  const host = script.parentElement;
  const film = await unpack(script.dataset.film);
  if (host.shadowRoot) return;

  // A shadow root hides the fallback, and keeps the page's styles and MathJax out.
  const root = host.attachShadow({ mode: "open" });
  root.innerHTML = film.controls;
  host.querySelector(":scope > details")?.setAttribute("slot", "table");
  const part = (selector) => root.querySelector(selector);
  const button = (name) => part(`button[name=${name}]`);
  const [panel, sheet, map, slider, code] = [
    ".stepper",
    ".sheet",
    ".map",
    "input",
    ".code",
  ].map(part);
  const stage = newStage(part(".stage"), map, film);
  const last = film.steps.length - 1;
  const frames = [];
  let at = 0;
  let timer = null;
  let zoom = 1;
  let chosenZoom = null;
  let wantsAllCode = null;

  async function unpack(base64) {
    const bytes = Uint8Array.from(atob(base64), (c) => c.charCodeAt(0));
    const text = new Blob([bytes])
      .stream()
      .pipeThrough(new DecompressionStream("deflate"));
    return new Response(text).json();
  }

  // A change is a shape's number, or a pair (-count, from) that repeats part of the frame before.
  function frame(index) {
    while (frames.length <= index) {
      const { changes } = film.steps[frames.length];
      const shapes = [];
      for (let i = 0; i < changes.length; i++) {
        if (changes[i] >= 0) {
          shapes.push(changes[i]);
        } else {
          const count = -changes[i++];
          for (let k = 0; k < count; k++)
            shapes.push(frames.at(-1)[changes[i] + k]);
        }
      }
      frames.push(shapes);
    }
    return frames[index];
  }

  function show(index) {
    at = Math.max(0, Math.min(last, index));
    host.dataset.step = at === last && last > 0 ? "last" : at;
    const step = film.steps[at];
    stage.draw(frame(at), at > 0 ? frame(at - 1) : []);
    part(".reason").textContent = step.reason;
    part(".count").textContent =
      `Step ${step.number} of ${film.steps[last].number}`;
    part(".stage").setAttribute("aria-label", step.reason);
    slider.value = at;
    for (const [line, item] of [...code.children].entries()) {
      item.setAttribute("aria-current", line === step.line);
    }
    for (const name of ["first", "back"])
      button(name).setAttribute("aria-disabled", at === 0);
    for (const name of ["next", "last"])
      button(name).setAttribute("aria-disabled", at === last);
    revealLine();
  }

  // Unlike scrollIntoView, this never moves the notebook or the slide.
  function revealLine() {
    const line = code.children[film.steps[at].line];
    if (!line) return;
    const window = { y: code.scrollTop, height: code.clientHeight };
    const box = { y: line.offsetTop, height: line.offsetHeight };
    code.scrollTop = panes.moved(window, box, 2 * box.height).y;
  }

  /** The room that the picture has, beside all the pseudocode or under its lit line. */
  function roomWith(allCode) {
    sheet.classList.toggle("brief", !allCode);
    button("code").setAttribute("aria-pressed", allCode);
    sheet.classList.add("measuring");
    const { clientWidth: width, clientHeight: height } = part(".stage");
    sheet.classList.remove("measuring");
    return { width: width - 1, height: height - 1 };
  }

  /** One layout for all steps. The picture is as large as fits, but never too small to read. */
  function layOut() {
    if (!sheet.offsetWidth) return;
    const onSlide = getComputedStyle(sheet).getPropertyValue("--legible");
    const least = Number(onSlide) || LEGIBLE_IN_A_NOTEBOOK;
    const legible = least * film.legible;
    map.hidden = true;
    const worth = (allCode) => stage.plan(roomWith(allCode), legible).worth;
    const allCode = wantsAllCode ?? worth(true) > worth(false) - 0.01;
    const arrange = () => {
      const room = roomWith(allCode);
      const whole = Math.min(stage.fit(room), MOST_GROWTH * least);
      zoom = Math.max(whole, chosenZoom ?? legible);
      return stage.arrange(room, zoom);
    };
    if (arrange()) {
      map.hidden = false;
      arrange();
    }
    revealLine();
  }

  function zoomTo(scale) {
    chosenZoom = Math.min(4, scale);
    sheet.classList.toggle("zoomed", scale > 0);
    layOut();
  }

  function pause() {
    clearInterval(timer);
    timer = null;
    button("play").textContent = "Play";
  }

  function play() {
    if (at === last) show(0);
    button("play").textContent = "Pause";
    const wait = Math.max(
      SHORTEST_PAUSE_MS,
      Math.min(PAUSE_MS, LONGEST_PLAY_MS / last),
    );
    timer = setInterval(() => {
      show(at + 1);
      if (at === last || !host.isConnected) pause();
    }, wait);
  }

  function go(index) {
    pause();
    show(index);
  }

  const actions = {
    first: () => go(0),
    back: () => go(at - 1),
    next: () => go(at + 1),
    last: () => go(last),
    play: () => (timer === null ? play() : pause()),
    zoomOut: () => zoomTo(zoom / 1.25),
    fit: () => zoomTo(0),
    zoomIn: () => zoomTo(zoom * 1.25),
    code: () => {
      wantsAllCode = sheet.matches(".brief");
      layOut();
    },
    leave: () => {
      root.activeElement?.blur();
      host.closest("[tabindex]")?.focus({ preventScroll: true });
    },
  };

  // Shortcuts such as Ctrl+S and Shift+Enter pass. Every plain key stays here, used or not.
  function onKey(event) {
    const { key } = event;
    const path = event.composedPath();
    if (!path.includes(panel)) return;
    if (
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      (event.shiftKey && key === "Enter")
    )
      return;
    event.stopPropagation();
    const pressesTarget = key === " " && path[0].matches("button, summary");
    if (
      event.type === "keydown" &&
      Object.hasOwn(KEYS, key) &&
      !pressesTarget
    ) {
      event.preventDefault();
      actions[KEYS[key]]();
    }
  }

  // RISE takes keys on their way down the page, so while it has the focus a stepper listens higher.
  for (const type of ["keydown", "keypress", "keyup"]) {
    panel.addEventListener("focusin", () =>
      addEventListener(type, onKey, true),
    );
    panel.addEventListener("focusout", () =>
      removeEventListener(type, onKey, true),
    );
  }
  for (const control of root.querySelectorAll("button")) {
    control.addEventListener("click", actions[control.name]);
  }
  panel.addEventListener("click", () => {
    if (!panel.matches(":focus-within")) panel.focus({ preventScroll: true });
  });
  slider.max = last;
  slider.addEventListener("input", () => go(slider.valueAsNumber));
  for (const line of film.code) {
    const item = code.appendChild(document.createElement("li"));
    item.textContent = line;
    item.style.setProperty("--indent", line.search(/\S|$/));
  }
  const longest = film.steps
    .map((step) => step.reason)
    .sort((a, b) => b.length - a.length)
    .slice(0, LONGEST_REASONS);
  for (const reason of longest)
    part(".reasons").appendChild(document.createElement("p")).append(reason);
  code.hidden = film.code.length === 0;
  button("code").hidden = code.hidden;
  part(".note").textContent = film.note;
  const sizes = new ResizeObserver(() => requestAnimationFrame(layOut));
  for (const one of [".bar", ".gauge"]) sizes.observe(part(one));
  // A live control hands on the step at which the stepper before this one stood.
  show(host.dataset.step === "last" ? last : Number(host.dataset.step ?? 0));
  layOut();
})(document.currentScript);
