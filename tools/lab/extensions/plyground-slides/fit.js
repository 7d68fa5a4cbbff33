// Makes a slide fill its screen. RISE loads this as an extension, and exported slides hold a copy.
// A slide is laid out on a small page, which is zoomed: there 15 px become 24 on a screen 720 high.
(() => {
  const PAGE = { leastWidth: 580, height: 438 };
  const MOST_FOR_TEXT = 1.3;
  const GROWTH = { least: 0.5, most: 2.5 };
  const LEAST_STEPPER = 250;
  const SLIDE = ".reveal .slides > .present > .present, .slides .part.present";
  const BLOCKS = ".jp-Cell, .cell, p, li, tr, pre, img, .plyground-stepper";
  const WAYS = {
    ArrowRight: 1,
    PageDown: 1,
    " ": 1,
    ArrowLeft: -1,
    PageUp: -1,
  };

  const present = () => document.querySelector(SLIDE);
  let growth = null;

  const isPhoto = (image) => !image.closest(".jp-OutputArea, .output");

  /** The kit's pictures name the scale at which they can be read, near their start. */
  function leastScale(image) {
    const svg = image.src.match(/^data:image\/svg\+xml;base64,([\w+/]{800})/);
    const named = atob(svg?.[1] ?? "").match(/data-legible='([\d.]+)/);
    return Number(named?.[1] ?? (isPhoto(image) ? GROWTH.least : 1));
  }

  const widthOf = (image) =>
    Number(image.getAttribute("width")) || image.naturalWidth;

  /** One number sizes all pictures of a slide, or its text if it has none. Says whether it fits. */
  function grow(slide, by, stepper = LEAST_STEPPER * Math.max(1, by)) {
    const height = slide.clientHeight - 16;
    const most = slide.querySelector("img") ? 1 : MOST_FOR_TEXT;
    const text = 15 * Math.max(1, Math.min(by, most));
    slide.style.setProperty("--text", `${text}px`);
    slide.style.setProperty("--grow", by);
    slide.style.setProperty("--room", `${Math.min(stepper, height - 10)}px`);
    for (const image of slide.querySelectorAll("img")) {
      const wanted = isPhoto(image) ? Math.min(by, 1) : by;
      const scale = Math.max(leastScale(image), wanted);
      const widest = image.matches(".enlarged")
        ? Number.POSITIVE_INFINITY
        : (height * image.naturalWidth) / image.naturalHeight;
      image.style.width = `${Math.min(widthOf(image) * scale, widest)}px`;
    }
    return slide.scrollHeight <= slide.clientHeight + 1;
  }

  /** The pictures take the room that the text leaves. If it leaves too little, the slide goes on. */
  function largestGrowth(slide) {
    if (grow(slide, GROWTH.most)) return GROWTH.most;
    if (!grow(slide, GROWTH.least)) return null;
    let found = GROWTH.least;
    for (let step = (GROWTH.most - found) / 2; step > 0.005; step /= 2)
      if (grow(slide, found + step)) found += step;
    return found;
  }

  function fit({ keeps } = {}) {
    document.documentElement.style.setProperty(
      "--slide-zoom",
      Math.min(innerHeight / PAGE.height, innerWidth / PAGE.leastWidth),
    );
    const slide = present();
    if (!slide) return;
    const { scrollTop } = slide;
    if (!keeps) growth = largestGrowth(slide);
    if (growth) grow(slide, growth);
    else grow(slide, 1, slide.clientHeight);
    for (const image of slide.querySelectorAll("img")) {
      const legible = widthOf(image) * leastScale(image);
      const width = image.offsetWidth || legible;
      image.classList.toggle("shrunk", width < legible - 1);
    }
    slide.scrollTop = scrollTop;
    markRest();
  }

  function markRest() {
    const slide = present();
    const rest = slide && slide.scrollHeight - slide.clientHeight;
    document.body.classList.toggle("goes-on", rest > slide?.scrollTop + 8);
  }

  /** Shows the next or the previous screenful of a long slide, and says whether there was one. */
  function page(slide, way) {
    const view = slide.getBoundingClientRect();
    const fragment = slide.querySelector(".fragment:not(.visible)");
    const hasMore =
      way < 0
        ? slide.scrollTop > 8
        : document.body.matches(".goes-on") &&
          !(
            fragment?.getBoundingClientRect().top <
            view.bottom - view.height / 10
          );
    if (!hasMore) return false;
    const firstCut = [...slide.querySelectorAll(BLOCKS)]
      .map((block) => block.getBoundingClientRect())
      .filter((box) => box.bottom > view.bottom && box.height < view.height)
      .map((box) => (box.top - view.top) / view.height)
      .find((share) => share > 0.02 && share <= 1);
    slide.scrollTop +=
      slide.clientHeight * (way < 0 ? -0.9 : (firstCut ?? 0.9));
    markRest();
    return true;
  }

  function onKey(event) {
    const way = event.shiftKey ? undefined : WAYS[event.key];
    const isTyped = event.target.closest(".cm-editor, input, textarea");
    if (way && !isTyped && present() && page(present(), way)) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  // A picture that is larger than the screen is shown whole, until a click enlarges it.
  function onClick({ target }) {
    if (!target.matches(".shrunk, .enlarged")) return;
    target.classList.toggle("enlarged");
    fit();
  }

  // A board that is being clicked stays as it is, whatever appears beside it.
  const cells = new ResizeObserver(() =>
    requestAnimationFrame(() =>
      fit({ keeps: present()?.querySelector("[data-steady]:focus-within") }),
    ),
  );

  function onNewSlide() {
    fit();
    cells.disconnect();
    for (const cell of present()?.children ?? []) cells.observe(cell);
  }

  for (const type of ["ready", "slidechanged"])
    document.addEventListener(type, onNewSlide, true);
  document.addEventListener("keydown", onKey, true);
  document.addEventListener("scroll", markRest, true);
  document.addEventListener("click", onClick);
  addEventListener("resize", () => fit());

  // As an extension, it tells the loader that it has arrived. The notebook's page needs no styles.
  const { src } = document.currentScript;
  if (!src) return;
  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB["plyground-slides"] = { init() {} };
  if (location.pathname.includes("/rise/")) {
    const link = document.head.appendChild(document.createElement("link"));
    Object.assign(link, { rel: "stylesheet", href: new URL("fit.css", src) });
    link.onload = onNewSlide;
  }
})();
