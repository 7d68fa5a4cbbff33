// Gives the lecture in RISE, from a fresh clone, as docs/presenting.md says.
import assert from "node:assert/strict";
import path from "node:path";
import { after, before, describe, test } from "node:test";
import { control } from "./controls.mjs";
import { browser, lab } from "./shared.mjs";
import { eachSlide, fits, slideNumber, turnTo } from "./slides.mjs";
import { HOME, keys, newPage } from "./support.mjs";

describe("the lecture", () => {
  let page;
  const titles = [];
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

  test("it runs from its first slide, and every live slide fits", async () => {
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
    await eachSlide(page, (slide) => {
      titles.push(slide.title);
      assert.ok(fits(slide), JSON.stringify(slide));
    });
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
    await edit.host.getByRole("button", { name: "Last" }).click();
    await edit.host.locator(".reason", { hasText: "value 4" }).waitFor();
    const box = await edit.host.boundingBox();
    assert.ok(box.y + box.height <= 720, JSON.stringify(box));
    await keys(page, "Escape", "ArrowRight");
    assert.equal(await slideNumber(page), slide + 1);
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
