// A stepper and a live control, as slides in Firefox. Playwright cannot drive an ordinary Firefox.
import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { lab } from "./shared.mjs";
import { faultsOf, measure, turnTo } from "./slides.mjs";
import { keys, onPath, PATIENCE, SLIDE } from "./support.mjs";

const executablePath = onPath("firefox-esr") ?? onPath("firefox");
const skip =
  !executablePath &&
  !process.env.PLYGROUND_REQUIRE_ALL &&
  "SKIPPED: found no Firefox";

test("in Firefox, a stepper steps and a tree is edited", {
  skip,
}, async (t) => {
  assert.ok(executablePath, "Found no Firefox, and its test is required.");
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
  });
  t.after(() => browser.close().then(() => lab.stopKernels()));
  lab.write("firefox.ipynb", [
    `Tree tree = Tree.parse("max(min(3, 12, 8), min(X = 2, 4, 6))");
Stepper.of(AlphaBeta.solve(tree))`,
    "Live.edit(tree, t -> AlphaBeta.solve(t))",
  ]);
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE);
  await page.setViewport(SLIDE);
  const inside = (host, part) => page.waitForSelector(`${host} >>> ${part}`);
  const faults = async () => faultsOf(await measure(page, { plays: false }));

  await lab.present(page, "firefox.ipynb");
  await lab.kernelIsConnected();
  await page.keyboard.down("Control");
  await page.keyboard.down("Shift");
  await keys(page, "Enter");
  await page.keyboard.up("Shift");
  await page.keyboard.up("Control");
  await inside(".ply-live", ".frame");

  await turnTo(page, 1);
  assert.deepEqual(await faults(), []);
  await (await inside(".plyground-stepper", ".stage")).click();
  await keys(page, "ArrowRight", "ArrowRight", "Escape");
  await inside(".plyground-stepper", "::-p-text(Step 2 of)");

  await turnTo(page, 2);
  assert.deepEqual(await faults(), []);
  await (await inside(".ply-live", "[aria-label^='Leaf X']")).click();
  await keys(page, "7", "Enter");
  await inside(".ply-live", "::-p-text(Alpha-beta: value 4)");
  assert.deepEqual(await faults(), []);
});
