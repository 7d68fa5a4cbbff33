// Shows the parts that Java sends, and tells Java what the user does. It knows no tree or game.
((script) => {
  const PATIENCE_MS = 700;
  const WAYS = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };

  const host = script.parentElement;
  const { control } = script.dataset;
  const link = kernelLink(script.dataset.kernel);
  if (!link || host.shadowRoot) return;

  // A shadow root keeps the page's styles out. Until the kernel answers, it shows the still picture.
  const root = host.attachShadow({ mode: "open" });
  root.innerHTML = script.dataset.panel;
  const part = (name) => root.querySelector(`[data-part=${name}]`);
  const panel = root.querySelector(".live");
  const editor = root.querySelector(".editor");
  host.querySelector(":scope > .ply-screen").slot = "remark";
  const page = link.fresh();
  const shown = {};
  const held = new Map();
  let sent = 0;
  let seen = 0;
  let waiting = null;
  let asking = null;

  function send(action, text = "") {
    link.send({ control, page, number: ++sent, action, text });
    waiting ??= setTimeout(() => panel.classList.add("waits"), PATIENCE_MS);
  }

  // While a slider is dragged, only its newest place waits for the kernel's answer.
  function sendNewest(action, text) {
    if (seen < sent) held.set(action, text);
    else send(action, text);
  }

  function stopWaiting() {
    clearTimeout(waiting);
    waiting = null;
    panel.classList.remove("waits");
  }

  // A slide leaves a board that is in use alone, until the board itself changes its size.
  const refitSlide = () => dispatchEvent(new Event("resize"));
  const boardSize = () =>
    [...root.querySelectorAll(".frame")].map((one) => one.style.cssText).join();

  function update(message) {
    if (!("bar" in shown || "bar" in message.parts)) return; // its own greeting is still to come
    const hadFocus = panel.matches(":focus-within");
    panel.classList.remove("still");
    setAsleep(false);
    panel.classList.toggle("slide", host.closest(".reveal") !== null);
    const before = boardSize();
    for (const [name, html] of Object.entries(message.parts)) {
      if (shown[name] !== html) fill(name, html);
      shown[name] = html;
    }
    host.toggleAttribute("data-steady", boardSize() !== "");
    if (panel.matches(".slide") && before !== boardSize()) refitSlide();
    panel.setAttribute("aria-busy", shown.busy !== "");
    seen = Math.max(seen, message.seen[page] ?? 0);
    if (seen === sent) {
      stopWaiting();
      for (const [action, text] of held) send(action, text);
      held.clear();
    }
    if (seen === sent) {
      for (const input of root.querySelectorAll("[data-value]"))
        input.value = input.dataset.value;
    }
    offerOneSpot();
    if (asking) placeEditor();
    if (hadFocus && !panel.matches(":focus-within")) focus(panel);
  }

  // A control that has been live keeps its last picture, so that all its parts still agree.
  function setAsleep(isAsleep) {
    panel.classList.toggle("asleep", isAsleep);
    part("bar").inert = part("board").inert = isAsleep;
    for (const box of root.querySelectorAll("textarea[data-act]"))
      box.readOnly = isAsleep;
  }

  function sleep() {
    setAsleep(true);
    closeEditor();
    stopWaiting();
    held.clear();
    seen = sent;
  }

  function fill(name, html) {
    const fresh = document.createRange().createContextualFragment(html);
    if (part(name).matches("slot")) {
      fillSlot(name, fresh);
    } else {
      morph(part(name), fresh);
    }
  }

  // A result stays in the page itself, where its scripts run.
  // A new stepper keeps the old one's step, and its keys.
  function fillSlot(name, fresh) {
    let box = host.querySelector(`:scope > [slot=${name}]`);
    if (!box) {
      box = host.appendChild(document.createElement("div"));
      box.slot = name;
      if (name === "steps")
        part(name).closest("details").open = !panel.matches(".slide");
    }
    const [before, after] = [box, fresh].map((side) =>
      side.querySelector(".plyground-stepper"),
    );
    if (before && after) {
      Object.assign(after.dataset, before.dataset);
      box.style.minHeight = `${before.offsetHeight}px`;
    } else {
      box.style.minHeight = "";
    }
    part(name).parentElement.hidden = !fresh.hasChildNodes();
    const hadFocus = box.matches(":focus-within");
    box.replaceChildren(fresh);
    if (hadFocus) focusStepper(box);
  }

  // Changes elements in place, so that the focus stays and a slider can still be dragged.
  function morph(old, fresh) {
    const children = [...fresh.childNodes];
    while (old.childNodes.length > children.length) old.lastChild.remove();
    for (const [i, next] of children.entries()) {
      const present = old.childNodes[i];
      if (!present) {
        old.append(next);
      } else if (
        present.nodeName !== next.nodeName ||
        !(next instanceof HTMLElement)
      ) {
        if (!present.isEqualNode(next)) present.replaceWith(next);
      } else {
        for (const name of present.getAttributeNames())
          if (!next.hasAttribute(name) && name !== "tabindex")
            present.removeAttribute(name);
        for (const { name, value } of next.attributes)
          if (present.getAttribute(name) !== value)
            present.setAttribute(name, value);
        morph(present, next);
        if (present.matches("textarea")) present.value = present.textContent;
      }
    }
  }

  const focus = (element) => element?.focus({ preventScroll: true });
  const spots = () => [...root.querySelectorAll(".spot")];

  // A new stepper takes a moment to unpack. Until then the control holds the keys.
  function focusStepper(box) {
    const steps = box.querySelector(".plyground-stepper");
    const stepper = steps?.shadowRoot?.querySelector(".stepper");
    focus(stepper ?? panel);
    if (steps && !stepper)
      requestAnimationFrame(() => panel.matches(":focus") && focusStepper(box));
  }

  // Tab stops once in a picture. The arrow keys go on from there.
  function offerOneSpot() {
    const all = spots();
    const chosen =
      all.find((spot) => spot === root.activeElement) ??
      all.find((spot) => spot.getAttribute("tabindex") === "0") ??
      all[0];
    for (const spot of all) spot.tabIndex = spot === chosen ? 0 : -1;
  }

  function nearestSpot(from, [dx, dy]) {
    const centre = (spot) => {
      const box = spot.getBoundingClientRect();
      return [box.x + box.width / 2, box.y + box.height / 2];
    };
    const [x, y] = centre(from);
    const distance = (spot) => {
      const [u, v] = centre(spot);
      const ahead = (u - x) * dx + (v - y) * dy;
      const aside = Math.abs((u - x) * dy + (v - y) * dx);
      const cost = dx ? ahead + 50 * aside : 50 * ahead + aside;
      return ahead > 4 ? cost : Number.POSITIVE_INFINITY;
    };
    return spots()
      .map((spot) => [distance(spot), spot])
      .filter(([cost]) => Number.isFinite(cost))
      .sort(([a], [b]) => a - b)[0]?.[1];
  }

  function openEditor(spot, typed) {
    asking = { action: spot.dataset.ask, text: spot.dataset.text };
    editor.value = typed ?? asking.text;
    editor.setAttribute("aria-label", spot.getAttribute("aria-label"));
    editor.hidden = false;
    placeEditor();
    focus(editor);
    if (!typed) editor.select();
  }

  const askedSpot = () =>
    spots().find((spot) => spot.dataset.ask === asking?.action);

  function placeEditor() {
    const spot = askedSpot();
    if (!spot) return closeEditor();
    const [outer, inner] = [panel, spot].map((one) =>
      one.getBoundingClientRect(),
    );
    const scale = outer.width / panel.offsetWidth || 1;
    editor.style.left = `${(inner.x + inner.width / 2 - outer.x) / scale}px`;
    editor.style.top = `${(inner.y + inner.height / 2 - outer.y) / scale}px`;
  }

  function closeEditor({ keeps = false, refocuses = false } = {}) {
    if (!asking) return;
    const [{ action, text }, spot] = [asking, askedSpot()];
    asking = null;
    if (refocuses) focus(spot);
    editor.hidden = true;
    if (keeps && editor.value !== text) send(action, editor.value);
  }

  function press(element, typed) {
    if (element.getAttribute("aria-disabled") === "true") return;
    if (element.dataset.act) send(element.dataset.act);
    if (element.dataset.ask) openEditor(element, typed);
  }

  async function copy(button) {
    const box = button.parentElement.querySelector("textarea");
    box.select();
    try {
      await navigator.clipboard.writeText(box.value);
    } catch {
      document.execCommand("copy"); // a page that is served without HTTPS
    }
    button.textContent = "Copied";
    setTimeout(() => {
      button.textContent = "Copy";
    }, 1200);
  }

  function leave() {
    root.activeElement?.blur();
    focus(host.closest("[tabindex]"));
  }

  /** Says whether it has dealt with the key. */
  function onKeyDown({ key }, target) {
    if (target === editor) {
      if (!["Enter", "Tab", "Escape"].includes(key)) return false;
      closeEditor({ keeps: key !== "Escape", refocuses: true });
    } else if (key === "Escape") {
      if (target.matches("textarea")) target.value = target.textContent;
      leave();
    } else if (target.matches("textarea[data-act]") && key === "Enter") {
      send(target.dataset.act, target.value);
    } else if (target.matches(".spot") && Object.hasOwn(WAYS, key)) {
      nearestSpot(target, WAYS[key])?.focus();
    } else if (target.matches("[data-ask]") && /^[\d.−-]$/.test(key)) {
      press(target, key);
    } else {
      return false;
    }
    return true;
  }

  // Shortcuts such as Ctrl+S and Shift+Enter pass, except those that edit a text. Plain keys stay.
  function onKey(event) {
    const path = event.composedPath();
    const owner = path.find((one) => one.matches?.(".live, .stepper"));
    if (owner !== panel || (event.shiftKey && event.key === "Enter")) return;
    if (event.ctrlKey || event.metaKey || event.altKey) {
      if (path[0].matches("textarea, .editor") && /^[acvxyz]$/i.test(event.key))
        event.stopPropagation();
      return;
    }
    event.stopPropagation();
    if (event.type === "keydown" && onKeyDown(event, path[0]))
      event.preventDefault();
  }

  // RISE takes keys on their way down the page, so while it has the focus a control listens higher.
  for (const type of ["keydown", "keypress", "keyup"]) {
    panel.addEventListener("focusin", () =>
      addEventListener(type, onKey, true),
    );
    panel.addEventListener("focusout", () =>
      removeEventListener(type, onKey, true),
    );
  }
  panel.addEventListener("focusin", offerOneSpot);
  panel.addEventListener("click", ({ target, detail: clicks }) => {
    const element = target.closest("button, polyline");
    if (!element || !panel.contains(element)) return;
    // The board may have changed since the first half of a double click.
    if (clicks > 1 && part("board").contains(element) && !element.dataset.ask)
      return;
    focus(element.matches("button") ? element : panel); // Safari does not
    if (element.matches("[data-copy]")) copy(element);
    else press(element);
  });
  panel.addEventListener("input", ({ target }) => {
    if (target.matches("[data-value]"))
      sendNewest(target.dataset.act, target.value);
  });
  panel.addEventListener("change", ({ target }) => {
    if (target.matches("textarea") && target.value !== target.textContent)
      send(target.dataset.act, target.value);
  });
  // On a slide the steps take the tree's place, so they get its room and the keys.
  root.querySelector("details").addEventListener("toggle", ({ target }) => {
    if (!panel.matches(".slide")) return;
    refitSlide();
    if (target.open) focusStepper(host.querySelector(":scope > [slot=steps]"));
  });
  editor.addEventListener("blur", () => closeEditor({ keeps: true }));
  part("board").addEventListener("scroll", () => asking && placeEditor());
  link.join({ control, update, sleep });
})(document.currentScript);
