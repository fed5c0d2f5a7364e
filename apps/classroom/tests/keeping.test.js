// Work is never lost: not to another tab, another language, a new game or a second tap.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import {
  cell,
  join,
  knownPuzzle,
  label,
  line,
  menu,
  newGame,
  puzzle,
  solution,
  type,
  wholeHint,
} from "./boards.js";
import {
  button,
  choose,
  idle,
  otherTab,
  pageTest,
  phone,
  press,
  rebuilt,
  reload,
  sample,
  sees,
  startFrom,
  stored,
  visit,
  withhold,
} from "./browser.js";

async function doubleTap(page, control) {
  const { x, y, width, height } = await control.boundingBox();
  // The pause is long enough for the page to have changed.
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.waitForTimeout(100);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
}

pageTest("an idle tab follows the other, and never writes", "sudoku", async (idleTab) => {
  assert.equal(await idleTab.evaluate(() => localStorage.length), 0);
  const page = await otherTab(idleTab, "sudoku");
  await knownPuzzle(page);
  await type(page, 2, ["4"]);
  await idleTab.locator("[data-cell='2'][aria-label$=': 4']").waitFor();
  await page.close({ runBeforeUnload: true });
  await idleTab.evaluate(() => (Storage.prototype.setItem = () => console.error("an idle tab wrote")));
  await visit(idleTab, "nim");
  await reload(idleTab);
  await visit(idleTab, "sudoku");
  assert.equal(await line(idleTab), `534${puzzle.slice(3)}`);
});

pageTest("a menu that was left open cannot write over the other tab's moves", "sudoku", async (page) => {
  await knownPuzzle(page);
  await press(page, "Menu");
  await rebuilt(page, async () => type(await otherTab(page, "sudoku"), 2, ["4"]));
  await menu(page, "Fill in all notes");
  assert.equal(await page.locator("dialog[open]").count(), 0);
  assert.equal((await stored(page, "game")).cells[2].value, 4);
});

pageTest("a hint goes on in the other language", "learn/practice", async (page) => {
  await press(page, "Hint");
  await press(page, "Tell me more");
  await sees(page, "Hint 2 of 3");
  await rebuilt(page, () => press(page, "Español"));
  await sees(page, "Pista 2 de 3");
  await press(page, "Dime más");
  await press(page, "Hazlo");
  await sees(page, "¡Eso es!");
});

pageTest("a game that is replaced can be brought back", "sudoku", async (page) => {
  await newGame(page, "4x4");
  await type(page, (await line(page)).indexOf("."), ["1"]);
  const [played, code] = [await line(page), await page.textContent(".code")];
  await join(page, code);
  await sees(page, "the puzzle you are playing");
  assert.equal(await line(page), played);

  await newGame(page, "6x6");
  await rebuilt(page, () => press(page, "Bring it back"));
  assert.equal(await line(page), played);
  await knownPuzzle(page);
  await reload(page);
  await press(page, "Earlier work");
  await rebuilt(page, () => press(page, page.getByRole("button", { name: code })));
  assert.equal(await line(page), played);
  await press(page, "Earlier work");
  await sees(page, "9×9 · Your own");
});

pageTest("a match outlives a new opponent, and comes back after a switch", "nim", async (page) => {
  await choose(page, "Opponent", "friend");
  await press(page, "Heap: take 2");
  await press(page, "Take 2, leaving 21");
  await page.getByLabel("Starting position").fill("17");
  await choose(page, "Opponent", "perfect");
  await sees(page, "Computer: take");
  await rebuilt(page, () => press(page, page.getByLabel("The last move loses")));
  assert.equal(await page.textContent(".heap strong"), "17");
  await rebuilt(page, () => press(page, "Bring it back"));
  assert.equal((await stored(page, "nim")).moves.length, 2);
});

pageTest(
  "a second tap never lands on a new button",
  "sudoku",
  async (page) => {
    await knownPuzzle(page, `.${solution.slice(1)}`);
    await cell(page, 0).tap();
    await doubleTap(page, button(page, "5"));
    await sees(page, "Solved!");
    await button(page, "New").dblclick();
    await sees(page, "New puzzle");
    assert.equal(await page.locator("dialog").count(), 1);

    await visit(page, "nim");
    await startFrom(page, "1");
    await press(page, "Heap: take 1");
    await doubleTap(page, button(page, "Take 1, leaving 0"));
    await idle(page);
    await sees(page, "The computer wins");

    await visit(page, "graph");
    await button(page, "Reveal").scrollIntoViewIfNeeded();
    await button(page, "Reveal").dblclick();
    await sees(page, "56 edges");

    await visit(page, "latin/cards");
    await withhold(page, "arrangement");
    await doubleTap(page, page.locator(".tray button").first());
    assert.deepEqual((await stored(page, "cards")).grids[0].slice(0, 2), [1, 0]);
  },
  phone,
);

pageTest("work outlives a change of language and of section, and a reload", "graph", async (page) => {
  const work = {
    "graph/4x4": () => type(page, 5, ["3"]),
    sudoku: async () => {
      await knownPuzzle(page);
      await press(page, "Tracker 2");
      await type(page, 2, ["1"]);
    },
    "learn/practice": async () => type(page, (await line(page)).indexOf("."), ["Space", "1"]),
    "counting/small": () => type(page, 3, ["2"]),
  };
  const boards = {};
  for (const [place, doIt] of Object.entries(work)) {
    await visit(page, place);
    await doIt();
    boards[place] = await line(page);
    await rebuilt(page, () => press(page, "Español"));
    assert.equal(await line(page), boards[place], place);
    await rebuilt(page, () => press(page, "English"));
  }
  await reload(page);
  for (const place of ["counting/small", "learn/practice", "graph/4x4", "sudoku"]) {
    await visit(page, place);
    assert.equal(await line(page), boards[place], place);
  }
  assert.equal(await button(page, "Tracker 2").getAttribute("aria-pressed"), "true");
});

pageTest("dropping a trial gives the state before it", "sudoku", async (page) => {
  const labels = () => page.$$eval(".cell", (cells) => cells.map((one) => one.ariaLabel));
  await knownPuzzle(page);
  await type(page, 2, ["1", "ArrowRight", "Shift+Digit6"]);
  const before = await labels();
  await press(page, "Tracker 1");
  await type(page, 2, ["4"]);
  await wholeHint(page);
  await press(page, "Do it");
  await menu(page, "Fill in all notes");
  assert.match(await label(page, 3), /notes 2 6/);
  await press(page, "Drop");
  assert.deepEqual(await labels(), before);
});

pageTest("the clock is saved when the section is left", "sudoku", async (page) => {
  await page.clock.install();
  await knownPuzzle(page);
  await page.clock.runFor(30_000);
  await visit(page, "nim");
  assert.ok((await stored(page, "game")).seconds >= 30);
});

pageTest("the editor keeps its text and its board", "sudoku", async (page) => {
  const openEditor = async () => {
    await press(page, "New");
    await press(page, "Type or paste your own");
  };
  await openEditor();
  await page.fill("textarea", puzzle);
  await page.locator("dialog [data-cell='0'][aria-label$=': 5']").waitFor();
  await page.click("dialog [data-cell='2']");
  await page.keyboard.press("4");
  await reload(page);
  await openEditor();
  await rebuilt(page, () => press(page, "Play"));
  assert.equal(await line(page), `534${puzzle.slice(3)}`);
});

const sampleStore = JSON.parse(readFileSync(sample("page-store-1.json"), "utf8"));

pageTest(
  "each stored format of version 1 opens",
  "counting/small",
  async (page) => {
    for (const [place, text] of [
      ["counting/small", "72 of the 288"],
      ["counting/bands", "36\u202f288 cases are left"],
      ["counting/symmetries", "What was the move?"],
      ["counting/diagonals", "Diagonal 2 of"],
      ["learn/steps", "Step 2 of"],
      ["nim/invent", "Octal code"],
      ["graph/4x4", "1 of 16"],
      ["graph/9x9", "1 of 81"],
      ["latin/squares", "Squares that you have found: 1"],
      ["latin/cards", "The rank A is twice"],
      ["latin/transversals", "Found: 1"],
      ["latin/officers", "The rank 1 is twice"],
    ]) {
      await visit(page, place);
      await sees(page, text);
      assert.equal(await page.locator(".toast").count(), 0, place);
    }
    await press(page, "Earlier work");
    await sees(page, "Graph · 4×4");
    await visit(page, "sudoku");
    await press(page, "New");
    await press(page, "Type or paste your own");
    assert.equal(await page.inputValue("textarea"), "53..7");
  },
  {
    before: `for (const [key, value] of ${JSON.stringify(Object.entries(sampleStore))}) localStorage.setItem(key, JSON.stringify(value));`,
  },
);
