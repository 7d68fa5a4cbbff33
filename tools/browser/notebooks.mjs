// The committed notebooks, as a student first opens them and as an instructor presents them.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { describe, test } from "node:test";
import { browser, lab } from "./shared.mjs";
import { allSlides, faultsOf } from "./slides.mjs";
import { playAll } from "./steps.mjs";
import { HOME, LAPTOP, LARGE_SLIDE, newPage, SLIDE } from "./support.mjs";

const folder = path.join(HOME, "notebooks");
const names = fs.readdirSync(folder).filter((name) => name.endsWith(".ipynb"));
const read = (name) => fs.readFileSync(path.join(folder, name), "utf8");

describe("the notebooks", () => {
  test("the server wants its token", async () => {
    assert.equal((await fetch(`${lab.origin}/api/contents`)).status, 403);
  });

  test("a fresh clone shows every picture, no pop-up, and asks nothing of the network", async () => {
    const page = await newPage(browser);
    const saved = read(names[0]).match(/<img src=\\"data:/g).length;
    await lab.open(page, lab.add(path.join(folder, names[0])));
    await page.waitForFunction(
      (count) =>
        [...document.querySelectorAll(".jp-OutputArea img")].filter(
          (image) => image.naturalWidth > 0 && image.offsetWidth > 0,
        ).length === count,
      saved,
    );
    assert.ok(
      await page.getByText("This is a still picture").first().isVisible(),
    );
    assert.equal(await page.getByText("Jupyter news").count(), 0);
    assert.deepEqual(page.refused, []);
    await page.close();
    await lab.stopKernels();
  });

  test("on a small laptop, each step of each stepper is in view", async () => {
    const cells = names
      .flatMap((name) => JSON.parse(read(name)).cells)
      .filter((cell) => JSON.stringify(cell).includes("data-film"));
    assert.ok(cells.length >= 25);
    lab.writeCells("steppers.ipynb", cells);
    lab.trust("steppers.ipynb");
    const page = await newPage(browser, { viewport: LAPTOP });
    await lab.open(page, "steppers.ipynb");
    const room = await page.locator(".jp-Notebook").boundingBox();
    for (const [n, cell] of cells.entries()) {
      const host = page.locator(".plyground-stepper").nth(n);
      await host.scrollIntoViewIfNeeded();
      await host.locator(".pane[style]").first().waitFor();
      const { faults, height } = await host.evaluate(playAll);
      assert.deepEqual(faults, [], cell.source.join(""));
      assert.ok(height < room.height - 60, cell.source.join(""));
    }
    await page.close();
    await lab.stopKernels();
  });

  test("→ visits every cell, and every slide can be read on both screens", async () => {
    for (const name of names) lab.add(path.join(folder, name));
    lab.trust(...names);
    const page = await newPage(browser);
    const faults = [];
    for (const name of names) {
      await page.setViewportSize(SLIDE);
      await lab.present(page, name);
      await lab.stopKernels();
      const slides = await allSlides(page);
      await page.setViewportSize(LARGE_SLIDE);
      const large = await allSlides(page, { backwards: true });
      assert.ok(slides.length > 3, `${name} has only ${slides.length} slides`);
      console.log(
        "STAT",
        name,
        slides.length,
        slides.filter((s) => s.goesOn).length,
        slides.filter((s) => s.oversized).length,
        ...["prose", "labels", "minor"].map((k) =>
          Math.min(...[...slides, ...large].map((s) => s[k])).toFixed(1),
        ),
      );
      for (const slide of [...slides, ...large])
        for (const fault of faultsOf(slide, { mayGoOn: true }))
          faults.push(`${name}: ${fault}`);
      const shown = JSON.parse(read(name)).cells.filter(
        (cell) =>
          !["skip", "notes"].includes(cell.metadata.slideshow.slide_type),
      );
      const missed =
        shown.length - slides.reduce((sum, slide) => sum + slide.cells, 0);
      if (missed) faults.push(`${name}: → misses ${missed} cells`);
    }
    await page.close();
    assert.deepEqual(faults, []);
  });
});
