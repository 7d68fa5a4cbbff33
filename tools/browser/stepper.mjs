// Drives steppers made by the real kernel: in JupyterLab, in RISE and in both exports.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { browser, lab } from "./shared.mjs";
import { faultsOf, measure, turnTo } from "./slides.mjs";
import { playAll } from "./steps.mjs";
import { keys, LAPTOP, newPage, plyground } from "./support.mjs";

const IMG = "<img src=x onerror=hit=1>";
const SCRIPT = "</script>$a$";
const CELLS = [
  `Tree tree = Tree.of(TicTacTwist.of("2 5 2 / 5 1 5 / 2 5 2", "X.. / X.O / OOX", 'O'));
Stepper.of(AlphaBeta.solve(tree))`,
  `Stepper.of(Minimax.solve(Tree.max(Tree.min(1, 2).withLabel("${IMG}"),
    Tree.min(0, 3).withName("${SCRIPT}"))))`,
  `Tree wide(int d) { return d == 0 ? Tree.leaf(1) : Tree.max(wide(d - 1), wide(d - 1)); }
Stepper.of(Minimax.solve(wide(6)))`,
  `Stepper.of(Backtracking.forwardChecking().solve(Csp.parse("A, B, C, D, E in 1..4; B != 3; C != 2;"
    + " A != B; B != C; C < D; A = D; E < A; E < B; E < C; E < D; B != D")))`,
  `View.column(Tree.max(wide(5), wide(3)), View.text("A long text. ".repeat(150)), View.text("The end"))`,
];

let notebook;

/** The nth stepper of a page, as a user sees it. */
function stepper(page, n) {
  const host = page.locator(".plyground-stepper").nth(n);
  return {
    host,
    stage: host.locator(".stage"),
    press: (name) => host.getByRole("button", { name, exact: true }).click(),
    rewind: async () => {
      await host.locator(".reason").click();
      await keys(page, "Home");
    },
    step: async () =>
      Number((await host.locator(".count").textContent()).split(" ")[1]),
    reason: () => host.locator(".reason").textContent(),
    labels: () => host.locator("#frame text").allTextContents(),
  };
}

async function assertStepsToTheCut(page) {
  const first = stepper(page, 0);
  await first.rewind();
  assert.ok((await first.labels()).includes("β = ∞"));
  while (!(await first.reason()).includes("skip")) {
    const before = await first.step();
    await keys(page, "ArrowRight");
    assert.equal(await first.step(), before + 1);
  }
  assert.match(
    await first.reason(),
    /^v = −4 ≥ β = −4: MIN already has −4 from B3/,
  );
  assert.ok((await first.labels()).includes("≥ β = −4"));
  assert.match(
    await first.host.locator("li[aria-current=true]").textContent(),
    /if v ≥ β/,
  );
}

async function assertLabelsAreText(page) {
  const second = stepper(page, 1);
  const labels = await second.labels();
  assert.ok(labels.includes(IMG) && labels.includes(SCRIPT), labels.join());
  await assertTableIsText(page);
}

async function assertTableIsText(page) {
  const table = await stepper(page, 1).host.locator("table").textContent();
  assert.ok(table.includes(IMG) && table.includes(SCRIPT), table);
  assert.equal(await page.locator("img[src=x]").count(), 0);
  assert.equal(await page.evaluate(() => window.hit), undefined);
}

async function assertKeysStayOnTheSlide(page) {
  const slide = () =>
    page.evaluate(() =>
      [...document.querySelectorAll(".reveal section, div.part")].findLastIndex(
        (section) => section.classList.contains("present"),
      ),
    );
  const start = await slide();
  await assertStepsToTheCut(page);
  await stepper(page, 0).stage.click();
  await keys(
    page,
    "End",
    "ArrowRight",
    "Space",
    "PageDown",
    "ArrowDown",
    "n",
    "Home",
  );
  assert.equal(await stepper(page, 0).step(), 0);
  assert.equal(await slide(), start);
  await keys(page, "Escape", "Space");
  assert.notEqual(await slide(), start);
  assert.equal(await stepper(page, 0).step(), 0);
}

async function assertFitsTheSlide(page) {
  assert.deepEqual(faultsOf(await measure(page)), []);
}

async function assertALongSlideGoesOn(page) {
  await turnTo(page, 4);
  const slide = await measure(page);
  assert.deepEqual([slide.goesOn, slide.oversized], [true, 1]);
  await page.locator("img.shrunk").click();
  const enlarged = await measure(page);
  assert.equal(enlarged.oversized, 0);
  assert.deepEqual(faultsOf(enlarged, { mayGoOn: true }), []);
  await keys(page, "ArrowRight", "ArrowRight", "ArrowRight");
  const end = await page.getByText("The end", { exact: true }).boundingBox();
  assert.ok(end.y + end.height < 720, JSON.stringify(end));
}

describe("a stepper", () => {
  before(() => {
    notebook = lab.write("steps.ipynb", CELLS, "skip");
    plyground("run", notebook);
  });

  describe("in JupyterLab", () => {
    let page;

    before(async () => {
      page = await newPage(browser, {
        viewport: LAPTOP,
      });
      await lab.open(page, "steps.ipynb");
    });

    after(async () => {
      await page.close();
      await lab.stopKernels();
    });

    test("untrusted, it is the finished picture and a table of the steps", async () => {
      const { host } = stepper(page, 0);
      await host.locator("summary").click();
      assert.ok(
        await host
          .locator("img")
          .evaluate((img) => img.checkVisibility() && img.naturalWidth > 400),
      );
      assert.equal(
        await host.locator("td:visible", { hasText: "skip" }).count(),
        2,
      );
      assert.equal(await host.locator("button").count(), 0);
      await assertTableIsText(page);
    });

    test("once run, it shows each step's reason and line, with no kernel", async () => {
      await lab.runAll(page);
      await stepper(page, 3).stage.waitFor();
      await page.evaluate(() =>
        window.jupyterapp.shell.currentWidget.sessionContext.shutdown(),
      );
      await assertStepsToTheCut(page);
      assert.equal(
        await stepper(page, 0).host.locator("img").isVisible(),
        false,
      );
    });

    test("every control works, and going back restores the picture", async () => {
      const first = stepper(page, 0);
      await first.rewind();
      await first.press("Next");
      const picture = await first.stage.innerHTML();
      await first.press("Last");
      assert.match(await first.reason(), /value −4, best move B3/);
      await first.press("First");
      assert.equal(await first.step(), 0);
      await first.host.locator("input").fill("2");
      await first.press("Back");
      assert.equal(await first.stage.innerHTML(), picture);
      await first.press("Play");
      await first.host.getByText(/^Step [2-9] of/).waitFor();
      await first.press("Pause");
      const paused = await first.step();
      await page.waitForTimeout(1300);
      assert.equal(await first.step(), paused);
      await first.press("Code");
      assert.equal(await first.host.locator(".code li:visible").count(), 1);
    });

    test("keys reach neither the notebook nor another stepper", async () => {
      const state = () =>
        page.evaluate(() => {
          const { content } = window.jupyterapp.shell.currentWidget;
          return [
            content.activeCellIndex,
            content.mode,
            content.widgets.map((cell) => cell.model.type),
          ];
        });
      const [first, second] = [stepper(page, 0), stepper(page, 1)];
      await first.rewind();
      await second.stage.click();
      const before = await state();
      await keys(
        page,
        "ArrowDown",
        "ArrowDown",
        "ArrowRight",
        "ArrowUp",
        "d",
        "d",
        "m",
        "b",
        "x",
        "Enter",
      );
      assert.deepEqual([await first.step(), await second.step()], [0, 2]);
      assert.deepEqual(await state(), before);
      await keys(page, "Escape", "ArrowDown");
      assert.equal((await state())[0], before[0] + 1);
    });

    test("a large picture follows the search, keeps its domains whole, and zooms", async () => {
      const [wide, domains] = [stepper(page, 2), stepper(page, 3)];
      const tree = await wide.host.evaluate(playAll, 7);
      assert.deepEqual([tree.faults, tree.follows], [[], true]);
      const search = await domains.host.evaluate(playAll);
      assert.deepEqual(search.faults, []);
      assert.ok(search.wholePanes >= 1);
      await wide.press("Fit");
      assert.equal(await wide.host.locator(".map").isVisible(), false);
      await wide.press("Zoom in");
      assert.equal(await wide.host.locator(".map").isVisible(), true);
    });

    test("labels are text, and nothing comes from the network", async () => {
      await assertLabelsAreText(page);
      assert.deepEqual(page.refused, []);
      assert.deepEqual(
        page.faults.filter((fault) => fault.includes("NaN")),
        [],
      );
    });
  });

  test("in RISE it fits the slide and keeps its keys", async () => {
    lab.trust("steps.ipynb");
    const page = await newPage(browser);
    await lab.present(page, "steps.ipynb");
    await stepper(page, 0).stage.waitFor();
    await assertFitsTheSlide(page);
    await assertKeysStayOnTheSlide(page);
    await assertLabelsAreText(page);
    await assertALongSlideGoesOn(page);
    await page.close();
    await lab.stopKernels();
  });

  async function exported(format) {
    const file = lab.path(`${format}.html`);
    plyground("export", "--to", format, "--out", file, notebook);
    const page = await newPage(browser, { offline: true });
    await page.goto(pathToFileURL(file).href);
    return page;
  }

  test("exported as HTML it works offline", async () => {
    const page = await exported("html");
    await assertStepsToTheCut(page);
    assert.equal(await stepper(page, 1).step(), 0);
    await assertLabelsAreText(page);
    assert.deepEqual(page.refused, []);
  });

  test("exported as slides it works offline, fits and keeps its keys", async () => {
    const page = await exported("slides");
    await stepper(page, 0).stage.waitFor();
    await assertFitsTheSlide(page);
    await assertKeysStayOnTheSlide(page);
    await assertLabelsAreText(page);
    await assertALongSlideGoesOn(page);
    assert.deepEqual(page.refused, []);
  });
});
