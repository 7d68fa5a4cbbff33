// Walks through a show, in RISE or exported, and measures each slide.
import { playAll } from "./steps.mjs";

const SLIDES = ".reveal .slides > section, .slides .part";
const PRESENT = ".slides > .present > .present, .part.present";

/** Measures each slide, and plays its steppers. Backwards, from the end, it only measures. */
export async function allSlides(page, { backwards = false } = {}) {
  const numbers = [...Array(await page.locator(SLIDES).count()).keys()];
  const slides = [];
  for (const number of backwards ? numbers.reverse() : numbers) {
    await turnTo(page, number);
    slides.push({ number, ...(await measure(page, { plays: !backwards })) });
  }
  return slides;
}

export function slideNumber(page) {
  return page.evaluate(
    (slides) =>
      [...document.querySelectorAll(slides)].findIndex((slide) =>
        slide.matches(".present"),
      ),
    SLIDES,
  );
}

/** Turns with the arrow keys, as a presenter does. A fragment or a further screenful takes a press of its own. */
export async function turnTo(page, number) {
  for (let presses = 0; presses < 100; presses++) {
    const at = await slideNumber(page);
    if (at === number) return;
    await page.keyboard.press(at < number ? "ArrowRight" : "ArrowLeft");
  }
  throw new Error(`The arrow keys do not reach slide ${number}.`);
}

/** The present slide. Its text sizes are in pixels of a screen that is 720 high. */
export async function measure(page, { plays = true } = {}) {
  await page.evaluate(settle, PRESENT);
  const stepFaults = [];
  for (const host of plays
    ? await page.locator(PRESENT).locator(".plyground-stepper:visible").all()
    : [])
    stepFaults.push(...(await host.evaluate(playAll)).faults);
  return { ...(await page.evaluate(measureSlide, PRESENT)), stepFaults };
}

async function settle(selector) {
  const images = [...document.querySelector(selector).querySelectorAll("img")];
  await Promise.all(images.map((image) => image.decode()));
  const frame = () => new Promise(requestAnimationFrame);
  if (document.querySelector(selector).querySelector("script, [slot]"))
    await frame().then(frame);
  await frame();
}

function measureSlide(selector) {
  const MINOR =
    ".jp-InputArea-editor, .jp-InputPrompt, pre.java, pre[style*=font-size], textarea, .mark," +
    " sub, sup, math, mjx-container";
  const slide = document.querySelector(selector);

  const least = { prose: 99, minor: 99, labels: 99 };
  const note = (kind, pixels) => {
    least[kind] = Math.min(least[kind], (pixels * 720) / innerHeight);
  };
  const notePicture = (svg, scale) => {
    const sizes = [...svg.matchAll(/font-size=['"]([\d.]+)/g)].map(
      ([, size]) => size * scale,
    );
    if (sizes.length === 0) return;
    note("minor", Math.min(...sizes));
    note("labels", Math.max(...sizes));
  };
  let oversized = 0;
  const visit = (element) => {
    if (element.matches(".map, style, script")) return;
    const { width } = element.getBoundingClientRect();
    if (element.matches("svg")) {
      if (width)
        notePicture(element.innerHTML, width / element.viewBox.baseVal.width);
      return;
    }
    if (width && element.matches("img[src^='data:image/svg']")) {
      const svg = atob(element.src.split(",")[1]);
      if (element.matches(".shrunk")) oversized++;
      else notePicture(svg, width / element.naturalWidth);
    }
    const hasText = [...element.childNodes].some(
      (node) => node.nodeType === Node.TEXT_NODE && node.data.trim(),
    );
    if (width && hasText && element.checkVisibility()) {
      const size = Number.parseFloat(getComputedStyle(element).fontSize);
      const kind = element.closest(MINOR) ? "minor" : "prose";
      note(kind, size * element.currentCSSZoom);
    }
    [...element.children, ...(element.shadowRoot?.children ?? [])].forEach(
      visit,
    );
  };
  visit(slide);

  return {
    title: (slide.querySelector(".jp-RenderedMarkdown") ?? slide).textContent
      .trim()
      .replace(/\s+/g, " ")
      .slice(0, 60),

    isTooWide: slide.scrollWidth > slide.clientWidth + 1,
    goesOn: slide.scrollHeight > slide.clientHeight + 1,
    oversized,
    ...least,
  };
}

/** Without `mayGoOn`, a slide must also show all of itself at once. */
export function faultsOf(slide, { mayGoOn = false } = {}) {
  const faults = {
    "small prose": slide.prose < 24,
    "small labels": slide.labels < 23.9 || slide.minor < 17.9,
    "too wide": slide.isTooWide,
    "a step is not in view": slide.stepFaults.length > 0,
    "too large": !mayGoOn && (slide.goesOn || slide.oversized > 0),
  };
  return Object.keys(faults)
    .filter((fault) => faults[fault])
    .map((fault) => `${fault}: ${JSON.stringify(slide)}`);
}
