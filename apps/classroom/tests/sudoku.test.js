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
  symbols,
  type,
} from "./boards.js";
import { button, pageTest, phone, press, rebuilt, reload, sample, sees, visit, withhold } from "./browser.js";

async function openFile(page, file) {
  await press(page, "Menu");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open a file")]);
  await chooser.setFiles(
    typeof file === "string" ? file : { name: "game.json", mimeType: "application/json", buffer: file },
  );
}

const boards = {
  "4x4": 16,
  "6x6": 36,
  "9x9": 81,
  "16x16": 256,
  "25x25": 625,
  x: 81,
  jigsaw: 81,
  samurai: 369,
  "tiny-samurai": 76,
  "roxdoku-3": 27,
  "roxdoku-4": 64,
  "roxdoku-5": 125,
};

pageTest("a game can be finished on each board", "sudoku", async (page) => {
  for (const [board, cells] of Object.entries(boards)) {
    await newGame(page, board, 1);
    const givens = await symbols(page);
    assert.equal(givens.length, cells, board);
    await menu(page, "Solve");
    const answer = await symbols(page);
    await press(page, "Undo");
    assert.deepEqual(await symbols(page), givens);
    // One cell of each symbol is written again: the last two by real clicks and keys, and the others from
    // within the page, which is quicker.
    await press(page, "Redo");
    const open = [...givens.keys()].filter((index) => givens[index] === "");
    const blanks = [...new Map(open.map((index) => [answer[index], index])).values()];
    await page.evaluate(
      (entries) => {
        for (const [index, key] of entries) {
          const target = document.querySelector(`[data-cell="${index}"]`);
          target.dispatchEvent(new MouseEvent("click"));
          target.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        }
      },
      [
        ...blanks.map((index) => [index, "Delete"]),
        ...blanks.slice(2).map((index) => [index, answer[index]]),
      ],
    );
    await type(page, blanks[0], [answer[blanks[0]].toLowerCase()]);
    assert.equal(await page.locator(".solved").count(), 0, board);
    await type(page, blanks[1], [answer[blanks[1]].toLowerCase()]);
    assert.equal(await page.locator(".solved").count(), 1, board);
    assert.equal(await page.locator(".cell.wrong").count(), 0, board);
    assert.equal(await page.locator(".cubelet").count(), board.startsWith("rox") ? cells : 0);
  }
});

pageTest("notes, trackers, undo and check", "sudoku", async (page) => {
  await knownPuzzle(page);
  await type(page, 2, ["Shift+Digit1", "Space", "4", "Space"]);
  assert.match(await label(page, 2), /row 1, column 3: empty, notes 1 4$/);
  await menu(page, "Fill in all notes");
  await page.locator("[data-cell='2'][aria-label$='notes 1 2 4']").waitFor();

  await press(page, "Tracker 2");
  await type(page, 2, ["1", "ArrowRight", "6"]);
  assert.match(await label(page, 3), /: 6, Tracker 2/);
  await press(page, "Check");
  await sees(page, "The 1 in r1c3 is wrong");
  assert.match(await label(page, 2), /wrong/);
  await press(page, "Drop");
  assert.equal(await line(page), puzzle);
  assert.match(await label(page, 2), /notes 1 2 4$/);

  await page.keyboard.press("Control+z");
  await press(page, "Tracker 2");
  await press(page, "Keep");
  assert.match(await label(page, 3), /: 6$/);
  await type(page, 2, ["5"]);
  assert.match(await label(page, 0), /repeated/);
  await page.keyboard.press("Control+z");
  assert.match(await label(page, 2), /: 1$/);
  await page.keyboard.press("Control+y");
  await type(page, 0, ["9", "Delete"]);
  assert.match(await line(page), /^5356/);
});

pageTest("hints come in three degrees, after any mistake", "sudoku", async (page) => {
  await knownPuzzle(page);
  await type(page, 2, ["1", "?"]);
  await sees(page, "A mistake");
  await page.keyboard.press("Delete");
  await press(page, "Hint");
  await sees(page, "Hint 1 of 3");
  assert.ok(await page.locator(".cell.hinted").count());
  await press(page, "Tell me more");
  await sees(page, "Hint 2 of 3");
  await press(page, "Tell me more");
  await page.locator(".board .token.placed").waitFor();
  await press(page, "Do it");
  const now = [...(await line(page))];
  assert.equal(now.filter((sign, i) => sign !== puzzle[i]).length, 1);
  assert.ok(now.every((sign, i) => sign === "." || sign === solution[i]));
  await menu(page, "Solve");
  assert.equal(await line(page), solution);
});

pageTest("a game comes back after a reload, and from its file", "sudoku", async (page) => {
  await knownPuzzle(page);
  await type(page, 2, ["4", "ArrowRight", "Shift+Digit6"]);
  const played = await line(page);
  await reload(page);
  assert.equal(await line(page), played);
  assert.match(await label(page, 3), /notes 6/);
  const [download] = await Promise.all([page.waitForEvent("download"), menu(page, "Save to a file")]);
  const text = readFileSync(await download.path(), "utf8");

  await openFile(page, sample("game-1.json"));
  await sees(page, "4×4 · Your own");
  assert.equal(await line(page), "12.4...1.1..4..3");
  assert.match(await label(page, 1), /Tracker 1/);
  await press(page, "Undo");
  assert.equal(await line(page), "1..4...1.1..4..3");
  await rebuilt(page, () => openFile(page, sample("game-2.json")));
  await press(page, "Drop");
  assert.equal(await line(page), "13.4...1.1..4..3");
  await openFile(page, Buffer.from(`\ufeff${text.replaceAll(",", ",\r\n")}`, "utf16le"));
  await sees(page, "9×9 · Your own");
  await press(page, "Undo");
  await press(page, "Undo");
  assert.equal(await line(page), puzzle);
});

pageTest("a damaged save gets a message and leaves the game alone", "sudoku", async (page) => {
  const before = await line(page);
  const good = JSON.parse(readFileSync(sample("game-1.json"), "utf8"));
  const changed = (fields) => JSON.stringify({ ...good, ...fields });
  for (const [text, message] of [
    [changed({}).slice(0, 90), "cut short"],
    [puzzle, "no saved game"],
    [changed({ format: "nonet-nim/1" }), "“format”"],
    [changed({ format: "nonet-game/3" }), "newer version"],
    [changed({ code: "<img src=x>" }), "“code”"],
    [changed({ notes: [1] }), "“notes”"],
    [changed({ undo: [[[0, 2, 0, 0]]] }), "“undo”"],
    [changed({ givens: good.givens.map(() => 0) }), "“givens”"],
  ]) {
    await openFile(page, Buffer.from(text));
    await sees(page, message);
    assert.equal(await line(page), before);
  }
});

pageTest(
  "damaged storage gets a message and a new game",
  "sudoku",
  async (page) => {
    await sees(page, "cannot be opened");
    assert.equal((await symbols(page)).length, 81);
    await visit(page, "nim");
    await sees(page, "cannot be opened");
    await sees(page, "Your turn");
  },
  { before: () => ["nonet.game", "nonet.nim"].forEach((key) => localStorage.setItem(key, "{")) },
);

pageTest(
  "blocked storage does not break the page",
  "sudoku",
  async (page) => {
    await sees(page, "will not keep your work");
    await knownPuzzle(page);
    await visit(page, "nim");
    await sees(page, "will not keep your work");
    await visit(page, "sudoku");
    assert.equal(await line(page), puzzle);
  },
  {
    before: () =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new Error("blocked");
        },
      }),
  },
);

pageTest("a class code gives the same puzzle, and a slip is caught", "sudoku", async (page) => {
  await newGame(page, "6x6", 2);
  const [code, given] = [await page.textContent(".code"), await line(page)];
  await newGame(page, "4x4", 5);
  await join(page, code.slice(0, 5) + (code[5] === "2" ? "3" : "2") + code.slice(6));
  await sees(page, "not a class code");
  await page.getByLabel("Class code").fill(` ${code.toLowerCase().replace("-", " ")}`);
  await press(page, "Join");
  await sees(page, "6×6 · Easy");
  assert.equal(await line(page), given);
});

pageTest("the class codes of version 1 still give their puzzles", "sudoku", async (page) => {
  for (const row of readFileSync(sample("class-code-1.tsv"), "utf8").trim().split("\n")) {
    const [code, givens] = row.split("\t");
    await rebuilt(page, () => join(page, code));
    assert.equal(await page.textContent(".code"), code);
    assert.equal(await line(page), givens);
  }
});

pageTest("slow generation can be cancelled", "sudoku", async (page) => {
  const before = await line(page);
  await withhold(page, "generate");
  await press(page, "New");
  await press(page, page.locator("input[value='25x25']"));
  await press(page, "Start");
  await page.getByRole("progressbar").waitFor();
  await press(page, "Cancel");
  assert.equal(await line(page), before);
  await press(page, page.locator("input[value='4x4']"));
  await press(page, "Start");
  await sees(page, "4×4 · Easy");
});

pageTest(
  "a pause hides the board and stops the timer; print shows only the givens",
  "sudoku",
  async (page) => {
    await page.clock.install();
    await knownPuzzle(page);
    await page.clock.runFor(65_000);
    await press(page, "Pause");
    const time = await page.getByRole("timer").textContent();
    assert.match(time, /^01:/);
    assert.equal(await cell(page, 0).isVisible(), false);
    await page.clock.runFor(60_000);
    assert.equal(await page.getByRole("timer").textContent(), time);
    await reload(page);
    await page.clock.runFor(5000);
    assert.equal(await page.getByRole("timer").textContent(), time);
    await press(page, "Resume");

    await type(page, 2, ["4"]);
    await page.emulateMedia({ media: "print" });
    assert.equal(await page.locator(".value:visible").count(), puzzle.replaceAll(".", "").length);
    assert.equal(await page.locator(".keypad").isVisible(), false);
    for (const landscape of [false, true]) {
      const pdf = await page.pdf({ format: "A4", landscape });
      assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 1);
    }
  },
);

pageTest(
  "a phone plays by touch, in Spanish",
  "sudoku",
  async (page) => {
    const blank = (await symbols(page)).indexOf("");
    await cell(page, blank).tap();
    await page.locator("[data-symbol='7']").tap();
    assert.match(await label(page, blank), /^fila \d, columna \d: 7/);
    await button(page, "Deshacer").tap();
    assert.match(await label(page, blank), /vacía/);
  },
  { ...phone, locale: "es-ES" },
);
