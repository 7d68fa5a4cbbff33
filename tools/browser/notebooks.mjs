// The committed notebooks, as a student first opens them and as an instructor presents them.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { browser, lab } from "./shared.mjs";
import { allSlides, faultsOf } from "./slides.mjs";
import { playAll } from "./steps.mjs";
import {
  HOME,
  LAPTOP,
  LARGE_SLIDE,
  newPage,
  plyground,
  SLIDE,
} from "./support.mjs";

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

  // RISE takes seconds to open a notebook, so it shows only the first here, and the lecture elsewhere.
  // Three more are exported, and in the sweep all of them.
  test("→ reaches every slide, and each can be read on both screens", async () => {
    const page = await newPage(browser);
    const walk = async (notebooks) => {
      await page.setViewportSize(SLIDE);
      const small = await allSlides(page);
      await page.setViewportSize(LARGE_SLIDE);
      const slides = [
        ...small,
        ...(await allSlides(page, { backwards: true })),
      ];

      assert.deepEqual(
        slides.flatMap((slide) => faultsOf(slide, { mayGoOn: true })),
        [],
      );
      const types = notebooks
        .flatMap((name) => JSON.parse(read(name)).cells)
        .map((cell) => cell.metadata.slideshow?.slide_type);
      assert.ok(!types.includes("subslide"), "In RISE, → skips a sub-slide.");
      assert.ok(small.length > 3 * notebooks.length);
    };
    lab.trust(lab.add(path.join(folder, names[0])));
    await lab.present(page, names[0]);
    await lab.stopKernels();
    await walk([names[0]]);

    const file = lab.path("all.html");
    const some = names.filter(
      (name) => process.env.PLYGROUND_SWEEP || /^(03|15|16)-/.test(name),
    );
    const paths = some.map((name) => path.join(folder, name));
    plyground("export", "--to", "slides", "--out", file, ...paths);
    await page.goto(pathToFileURL(file).href);
    await walk(some);
    await page.close();
  });
});
