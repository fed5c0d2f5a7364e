import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import {
  answered,
  choose,
  idle,
  pageTest,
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

const confirm = (page) => press(page, page.locator(".confirm"));
const flip = (page, label) => rebuilt(page, () => press(page, page.getByLabel(label)));
const heaps = (page) => page.locator(".heap strong").allTextContents();

async function playOut(page, chooseMove) {
  while ((await page.locator(".turn.over").count()) === 0) {
    await chooseMove();
    await confirm(page);
    await idle(page);
  }
  return page.textContent(".turn h2");
}

// Whether the article's first player wins.
const games = {
  "23-sticks": true,
  "three-heaps": true,
  polygon: false,
  "row-of-nine": true,
  dudeney: true,
  daisy: false,
  "7-5-3": true,
  "race-to-100": true,
  "1-3-5-7": false,
  calculator: true,
};

pageTest("the revealed strategy beats a perfect computer in all ten games", "nim", async (page) => {
  await choose(page, "Opponent", "perfect");
  await page.getByLabel("Show the strategy").check();
  for (const [game, firstWins] of Object.entries(games)) {
    await choose(page, "Game", game);
    if (!firstWins) await flip(page, "The computer begins");
    const result = await playOut(page, () => press(page, page.locator(".strategy .chips button").first()));
    assert.equal(result, "You win!", game);
  }
});

pageTest("friends play on the pictures, with either ending", "nim", async (page) => {
  await choose(page, "Opponent", "friend");
  await choose(page, "Game", "1-3-5-7");
  const wholeHeap = () => press(page, page.locator(".felt button:enabled").first());
  assert.equal(await playOut(page, wholeHeap), "Player 2 wins!");
  await flip(page, "The last move loses");
  assert.equal(await playOut(page, wholeHeap), "Player 1 wins!");

  await choose(page, "Game", "daisy");
  for (const petal of [1, 13]) await page.click(`[data-move="${petal}"] span`);
  await confirm(page);
  await sees(page, /Player 1: pluck petals (1 and 13|13 and 1)/);
  await choose(page, "Game", "race-to-100");
  assert.equal(await page.locator(".track button:enabled").count(), 10);
  await press(page, "7");
  await confirm(page);
  await sees(page, "Total: 7");

  await choose(page, "Game", "calculator");
  await page.click("[data-sign='9']");
  await sees(page, "not a legal move");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("0.");
  await sees(page, "Go on typing");
  await page.keyboard.type("05");
  await sees(page, "Subtract 0.05");
  await page.keyboard.press("Enter");
  await sees(page, "Player 1: subtract 0.05, leaving 78.206");
  await rebuilt(page, () => press(page, "Español"));
  await sees(page, "resta 0,05 y deja 78,206");
  await rebuilt(page, () => press(page, "English"));
  await press(page, "Undo");
  await idle(page);
  assert.deepEqual((await stored(page, "nim")).moves, []);
});

pageTest("a saved match comes back, and its rule waits behind a button", "nim", async (page) => {
  await page.evaluate(
    (text) => localStorage.setItem("nonet.nim", text),
    readFileSync(sample("nim-match-1.json"), "utf8"),
  );
  await reload(page);
  assert.deepEqual(await heaps(page), ["11", "4", "3"]);
  await page.getByLabel("Show the strategy").check();
  await sees(page, "Who can force a win");
  assert.doesNotMatch(await page.textContent(".strategy"), /even|nim-sum/);
  await press(page, "Reveal");
  await sees(page, "even number of ones");
  await sees(page, "nim-sum | 1 1 0 0");
});

pageTest("an invented game keeps its period until asked, and is remembered", "nim/invent", async (page) => {
  const values = async () => (await page.locator(".grundy b").allTextContents()).join("");
  assert.equal(await values(), "?".repeat(12));
  await press(page, "Uncover a line of values");
  assert.match(await values(), /^010123201012\?+$/);
  assert.doesNotMatch(await page.textContent("main"), /The period is \d/);
  await page.getByLabel("Your guess").fill("8");
  await press(page, "Reveal");
  await sees(page, "The period is 7, from heap 0 on.");
  await sees(page, "Your guess: 8");
  await page.getByLabel("Kind of game").selectOption("octal");
  for (const [code, text] of [
    ["0.77", "The period is 12, from heap 71 on."],
    ["0.6", "No period"],
    ["0,137", "The period is 34"],
  ]) {
    await page.getByLabel("Octal code").fill(code);
    await page.locator(`[data-prediction="period ${code.replace(",", ".")}"]`).waitFor();
    await press(page, "Reveal");
    await sees(page, text);
  }
  await press(page, "Play this game");
  await sees(page, "Your turn");
  await choose(page, "Game", "daisy");
  await reload(page);
  await choose(page, "Game", "0.137");
  await visit(page, "nim/invent");
  await page.getByLabel("Octal code").fill("0.9");
  await sees(page, "digits from 0 to 7");
});

async function playInvented(page, code) {
  await visit(page, "nim/invent");
  await page.getByLabel("Kind of game").selectOption("octal");
  await page.getByLabel("Octal code").fill(code);
  await page.locator(`[data-prediction="period ${code}"]`).waitFor();
  await press(page, "Play this game");
  await sees(page, "Starting position");
  await idle(page);
}

pageTest("invented games and large positions are played in their pictures", "nim", async (page) => {
  const move = async (...names) => {
    for (const name of names) await press(page, name);
    await confirm(page);
    await idle(page);
  };
  await choose(page, "Opponent", "friend");
  assert.equal(await page.locator(".piece.open").count(), 3);
  await playInvented(page, "0.137");
  await move("Heap: 5", "Heap: 7");
  assert.deepEqual(await heaps(page), ["4", "13"]);
  await sees(page, "Heap 2");
  await playInvented(page, "4.0007");
  await move("Heap: 6", "Take: one fewer");
  assert.deepEqual(await heaps(page), ["5", "15"]);

  await playInvented(page, "0.77");
  await move("20", "19");
  await sees(page, "knock down pins");
  await startFrom(page, "5 7");
  await move("Row 2: 3", "Row 2: 4");
  assert.deepEqual(await heaps(page), ["5", "2", "3"]);
  await choose(page, "Game", "polygon");
  await startFrom(page, "24");
  await move("24", "1");
  assert.equal(await page.locator(".ring .gone").count(), 2);
  await startFrom(page, "4 5");
  await sees(page, "the last is next to the first");
  await move("Ring 2: 1", "Ring 2: 5");
  await sees(page, "counters 5 and 1 of ring 2");
  assert.deepEqual(await page.locator(".heap.changed .name").allTextContents(), ["Row 23"]);

  await choose(page, "Game", "three-heaps");
  await startFrom(page, "10^30 7");
  // The amount is selected before the touch has been judged, and typed over afterwards.
  await page.getByRole("button", { name: "Heap 1" }).evaluate((bar) => {
    bar.click();
    document.querySelector(".stepper input").focus();
    document.querySelector(".stepper input").select();
  });
  await answered(page);
  await page.keyboard.type("2500");
  await page.keyboard.press("Enter");
  await sees(page, "Take 2500 from heap 1");
});

pageTest("a saved match of a game that has no picture is refused", "nim", async (page) => {
  const match = JSON.parse(readFileSync(sample("nim-match-1.json"), "utf8"));
  for (const game of ["chomp", "wythoff:2", "0.8"]) {
    const text = JSON.stringify({ ...match, id: "own", game, position: "3 3", moves: [] });
    await page.evaluate((saved) => localStorage.setItem("nonet.nim", saved), text);
    await reload(page);
    await sees(page, "“game” is damaged");
    assert.deepEqual(await heaps(page), ["23"]);
  }
});

pageTest("a misère strategy needs nothing but the page", "nim", async (page) => {
  await choose(page, "Game", "row-of-nine");
  await page.getByLabel("Starting position").fill("100 7");
  await flip(page, "The last move loses");
  await page.getByLabel("Show the strategy").check();
  await press(page, "Reveal");
  await sees(page, "Work back from the end");
  assert.doesNotMatch(await page.textContent(".strategy"), /quotient|such a search/);
});

pageTest("a position that cannot be read leaves the game alone", "nim", async (page) => {
  await page.getByLabel("Starting position").fill("<i>many</i>");
  await press(page, "Restart");
  await sees(page, "“<i>many</i>” is no position");
  await rebuilt(page, () => press(page, "Español"));
  await press(page, "Reiniciar");
  await sees(page, "«<i>many</i>» no es una posición");
  assert.deepEqual(await heaps(page), ["23"]);
});

pageTest("the game goes on when the computer is interrupted, or out of its depth", "nim", async (page) => {
  await playInvented(page, "0.6");
  await choose(page, "Opponent", "perfect");
  await page.getByLabel("Starting position").fill("90");
  await flip(page, "The last move loses");
  await withhold(page, "nim-reply");
  await press(page, "Heap: 1");
  await confirm(page);
  await press(page, "Cancel");
  await sees(page, "The computer has not moved yet");
  await press(page, "Let it think");
  await sees(page, "at random: the position is too large");
  await sees(page, "Your turn");
});
