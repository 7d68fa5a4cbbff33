// Gives the lecture in RISE, from a fresh clone, as docs/presenting.md says.
import assert from "node:assert/strict";
import path from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { control } from "./controls.mjs";
import { browser, lab } from "./shared.mjs";
import {
  allSlides,
  faultsOf,
  measure,
  slideNumber,
  turnTo,
} from "./slides.mjs";
import {
  HOME,
  keys,
  LARGE_SLIDE,
  newPage,
  plyground,
  SLIDE,
} from "./support.mjs";

describe("the lecture", () => {
  let page;
  let titles;
  const allHaveRun = () =>
    page
      .locator(".jp-InputPrompt", { hasText: "*" })
      .last()
      .waitFor({ state: "detached" });

  before(async () => {
    page = await newPage(browser);
    await lab.presentLive(
      page,
      lab.add(path.join(HOME, "notebooks/12-lecture-pruning.ipynb")),
    );
  });

  after(async () => {
    await page.close();
    await lab.stopKernels();
  });

  test("it runs from its first slide, and every live slide can be read, and fits", async () => {
    assert.ok(await page.getByText("load setup.jsh").isVisible());
    await keys(page, "Control+Shift+Enter");
    await page.locator(".jp-InputPrompt", { hasText: "*" }).last().waitFor();
    await keys(page, "Home");
    await allHaveRun();
    await page
      .locator(".ply-live")
      .last()
      .locator(".live:not(.asleep)")
      .waitFor({ state: "attached" });
    assert.equal(await slideNumber(page), 0);
    const slides = await allSlides(page);
    titles = slides.map((slide) => slide.title);
    await page.setViewportSize(LARGE_SLIDE);
    slides.push(...(await allSlides(page, { backwards: true })));
    await page.setViewportSize(SLIDE);
    assert.deepEqual(
      slides.flatMap((slide) => faultsOf(slide)),
      [],
    );
    assert.equal(await page.locator("[data-mime-type$=stderr]").count(), 0);
  });

  test("a control keeps its keys until Escape", async () => {
    const slide = titles.findIndex((title) =>
      title.startsWith("What if a leaf"),
    );
    await turnTo(page, slide);
    const edit = control(page);
    await edit.type("Leaf b → 1", "7");
    await edit.says("note", "value 4, best move b");
    await keys(page, "ArrowRight", "ArrowRight", "n", "End");
    assert.equal(await slideNumber(page), slide);
    await edit.host.getByText("The steps", { exact: true }).click();
    await edit.host.locator(".stepper:focus").waitFor();
    // The steps of an edit come after its tree, and may replace those that are in use.
    await edit.host.locator("textarea[data-act]").evaluate((notation) => {
      notation.value = notation.value.replace(/\b7\b/, "777");
      notation.dispatchEvent(new Event("change", { bubbles: true }));
    });
    await edit.host
      .locator(".plyground-stepper", { hasText: "777" })
      .locator(".stepper:focus")
      .waitFor();
    await keys(page, "ArrowRight");
    await edit.host.getByText("Step 1 of").waitFor();
    await keys(page, "End");
    await edit.host.locator(".reason", { hasText: "value 4" }).waitFor();
    assert.deepEqual(faultsOf(await measure(page)), []);
    await keys(page, "Escape", "ArrowRight");
    assert.equal(await slideNumber(page), slide + 1);
  });

  test("the quiz's tree stays under the pointer", async () => {
    await turnTo(
      page,
      titles.findIndex((title) => title.startsWith("Your turn")),
    );
    const quiz = control(page, 1);
    const place = () => quiz.button("Value of M5").boundingBox();
    const before = await place();
    await quiz.type("Value of M2", "-100");
    await quiz.says("text", "M2 = -100");
    assert.deepEqual(await place(), before);
    await quiz.button("Check the values").click();
    await quiz.result.locator("img").waitFor();
    await measure(page);
    assert.deepEqual(await place(), before);
    await keys(page, "Escape");
  });

  test("exported, each slide can be read and fits, and a control says that it is still", async () => {
    const file = lab.path("lecture.html");
    plyground("export", "--to", "slides", "--out", file, "12");
    const show = await newPage(browser, { offline: true });
    await show.goto(pathToFileURL(file).href);
    const slides = await allSlides(show);

    assert.deepEqual(
      slides.flatMap((slide) => faultsOf(slide)),
      [],
    );
    assert.equal(await show.getByText("This is a still picture").count(), 4);
    await show.close();
  });

  test("an edited cell shows its result on the same slide", async () => {
    const slide = titles.findIndex((title) =>
      title.startsWith("Minimax reads"),
    );
    await turnTo(page, slide);
    await page.locator(".slides > .present .jp-CodeCell .cm-content").click();
    await keys(page, "Control+a");
    await page.keyboard.insertText("Minimax.solve(tree.withLeaf(1, 9))");
    await keys(page, "Shift+Enter");
    await page.getByText("Minimax: value 8").waitFor();
    assert.equal(await slideNumber(page), slide);
    await keys(page, "ArrowRight");
    assert.equal(await slideNumber(page), slide + 1);
  });
});
