// What the page says about a pupil's work must be true.
import assert from "node:assert/strict";

import { join, knownPuzzle, label, menu, newGame, solution, symbols, type, wholeHint } from "./boards.js";
import { choose, pageTest, press, rebuilt, sees, visit, withhold } from "./browser.js";

const advice = (page, kind) => page.locator(`.advice.${kind} > p`).first().textContent();

pageTest("Practise, Check and Hint agree about wrong and idle answers", "learn/practice", async (page) => {
  await wholeHint(page);
  const [, digit, row, column] = /Remove (\d) from r(\d)c(\d)/.exec(await advice(page, "hint"));
  const target = (row - 1) * 9 + (column - 1);
  await type(page, target, ["Delete"]);
  assert.match(await label(page, target), new RegExp(`notes.* ${digit}`));

  await type(page, target, ["Space", digit]);
  const wrong = await advice(page, "wrong");
  assert.match(wrong, new RegExp(`The ${digit} in r${row}c${column} is wrong`));
  for (const tool of ["Check", "Hint"]) {
    await press(page, "Close");
    await press(page, tool);
    assert.equal(await advice(page, "wrong"), wrong);
  }
  await press(page, "Undo");

  const verdicts = [];
  for (const note of (await label(page, target)).split("notes ")[1].split(" ")) {
    await type(page, target, [`Shift+Digit${note}`]);
    verdicts.push([note, await page.locator(".advice h2").textContent()]);
    await press(page, "Undo");
  }
  assert.equal(verdicts.find(([note]) => note === digit)[1], "That is it!");
  const mistakes = verdicts.filter(([, verdict]) => verdict === "A mistake");
  assert.equal(mistakes.length, 1);
  await type(page, target, [mistakes[0][0]]);
  await sees(page, "True, but not by this technique");
});

pageTest("an exercise's hint, praise and menu name one pattern", "learn/practice", async (page) => {
  for (const technique of ["naked-single", "x-wing", "two-string-kite"]) {
    await choose(page, "Technique", technique);
    await wholeHint(page);
    const hinted = await advice(page, "hint");
    assert.equal(await page.textContent(".hint h2"), await page.textContent("option:checked"));
    await press(page, "Do it");
    assert.equal(await advice(page, "success"), hinted);
  }
  await withhold(page, "practice");
  await page.getByLabel("Technique").selectOption("swordfish");
  await press(page, "Cancel");
  await page.waitForFunction(() => document.querySelector("select").value === "two-string-kite");
});

pageTest("partial notes are no mistake, but ruling out a true digit is", "sudoku", async (page) => {
  await knownPuzzle(page);
  await type(page, 2, ["Shift+Digit2", "Shift+Digit4", "Shift+Digit4", "?"]);
  await sees(page, "Hint 1 of 3");
  await menu(page, "Fill in all notes");
  await type(page, 2, ["Shift+Digit4"]);
  await press(page, "Check");
  await sees(page, "A note that you removed from r1c3");
  await press(page, "Undo");
  await type(page, 3, ["4", "Delete"]);
  await press(page, "Check");
  await sees(page, "No mistakes");
});

pageTest("the end of a game is told as it was reached", "sudoku", async (page) => {
  await knownPuzzle(page, `.${solution.slice(1)}`);
  await menu(page, "Solve");
  await sees(page, "The solution");
  await press(page, "Undo");
  await menu(page, "Start again");
  await type(page, 0, ["6"]);
  await sees(page, "Full, but not right");
  await press(page, "Tracker 1");
  await page.keyboard.press("5");
  await sees(page, "Solved!");
});

pageTest("a step shows its evidence, and labels what it names", "sudoku", async (page) => {
  await rebuilt(page, () => join(page, "8K4K-VMQ9"));
  await visit(page, "learn/mine");
  const steps = await page.evaluate(() => {
    const slider = document.querySelector("[type=range]");
    return Array.from({ length: slider.max }, (_, step) => {
      slider.value = step;
      slider.dispatchEvent(new Event("input"));
      const texts = (selector) => [...document.querySelectorAll(selector)].map((one) => one.textContent);
      return { text: texts(".step > p")[0], labels: texts(".label"), notes: texts(".note").length };
    });
  });
  assert.ok(steps.some(({ text }) => text.startsWith("An earlier step")));
  for (const { text, labels, notes } of steps) {
    assert.deepEqual(labels.sort(), [...new Set(text.match(/box \d/g))].sort());
    if (text.startsWith("An earlier step")) assert.ok(notes > 0);
  }

  await visit(page, "sudoku");
  await newGame(page, "roxdoku-3");
  assert.equal((await symbols(page)).length, 27);
  await press(page, "Hint");
  const named = /slice \d+/.exec(await advice(page, "hint"))[0];
  assert.equal(await page.textContent(".label"), named);
});
