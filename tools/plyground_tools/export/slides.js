// Shows one slide at a time, and reveals its fragments in turn.
// Pandoc reads this file as part of a template, so it holds no dollar signs.
(() => {
  const slides = [...document.querySelectorAll("main > .part")];
  const stops = slides.flatMap((slide) =>
    [null, ...slide.querySelectorAll(".fragment")].map((_, shown) => ({
      slide,
      shown,
    })),
  );
  const [back, next] = document.querySelectorAll("body > nav button");
  let at = 0;

  function show(stop) {
    at = Math.max(0, Math.min(stops.length - 1, stop));
    const { slide, shown } = stops[at];
    for (const other of slides) {
      other.classList.toggle("present", other === slide);
    }
    slide.querySelectorAll(".fragment").forEach((fragment, i) => {
      fragment.classList.toggle("visible", i < shown);
    });
    const number = slides.indexOf(slide) + 1;
    document.querySelector("body > nav output").value = [
      number,
      slides.length,
    ].join(" / ");
    history.replaceState(null, "", "#".concat(number));
    document.dispatchEvent(new Event("slidechanged"));
  }

  function showAddressed() {
    const slide = slides[Number(location.hash.slice(1)) - 1];
    show(stops.findIndex((stop) => stop.slide === slide));
  }

  const strides = {
    ArrowRight: 1,
    ArrowDown: 1,
    PageDown: 1,
    " ": 1,
    ArrowLeft: -1,
    ArrowUp: -1,
    PageUp: -1,
    Home: -Infinity,
    End: Infinity,
  };
  document.addEventListener("keydown", (event) => {
    if (event.key in strides && !event.altKey && !event.metaKey) {
      event.preventDefault();
      show(at + strides[event.key]);
    }
  });
  // A button acts as its key, which first pages through a long slide.
  for (const [button, key] of [
    [back, "ArrowLeft"],
    [next, "ArrowRight"],
  ]) {
    button.addEventListener("click", () =>
      button.dispatchEvent(
        new KeyboardEvent("keydown", { key, bubbles: true }),
      ),
    );
  }
  addEventListener("hashchange", showAddressed);
  showAddressed();
})();
