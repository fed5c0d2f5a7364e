import assert from "node:assert/strict";

import { cell, type } from "./boards.js";
import { pageTest, press, rebuilt, sees } from "./browser.js";

pageTest("Latin squares are collected, and counted only when asked", "latin", async (page) => {
  await type(page, 0, ["1", "ArrowRight", "1"]);
  await sees(page, "No Latin square has all these entries");
  for (const [index, digit] of [..."123231312"].entries()) await type(page, index, [digit]);
  await sees(page, "A new square!");
  await page.keyboard.press("2");
  await sees(page, "This is number 1 of yours");
  assert.doesNotMatch(await page.textContent(".sheet > .prediction"), /12/);
  await press(page, "Reveal");
  await sees(page, "1 × 6 × 2 = 12");
  await rebuilt(page, () => press(page, "Order 4"));
  await press(page, "Reveal");
  await sees(page, "4 × 24 × 6 = 576");
});

pageTest("the sixteen cards are judged", "latin/cards", async (page) => {
  const lay = (card) => press(page, page.locator(".tray button", { hasText: card }));
  await lay("A♠");
  await lay("K♠");
  await sees(page, /The suit ♠.? is twice in row 1/);
  await rebuilt(page, () => press(page, "Clear"));
  for (const card of "A♠ K♥ Q♦ J♣ J♦ Q♣ K♠ A♥ K♣ A♦ J♥ Q♠ Q♥ J♠ A♣ K♦".split(" ")) await lay(card);
  await sees(page, "You have done it!");
  await press(page, page.locator(".parade button").first());
  await lay("K♥");
  await sees(page, "is twice in column 1");
});

pageTest(
  "transversals are hunted, and the officers fail for want of them",
  "latin/transversals",
  async (page) => {
    for (const index of [0, 5]) await cell(page, index).click();
    await sees(page, "You have chosen the 1 twice");
    for (const index of [5, 4, 8]) await cell(page, index).click();
    await sees(page, "A new transversal!");
    await rebuilt(page, () => press(page, "C 4×4"));
    await press(page, "Reveal");
    await sees(page, "None at all");

    await rebuilt(page, () => page.getByRole("link", { name: "Officers" }).press("Enter"));
    await rebuilt(page, () => press(page, "36 officers"));
    assert.doesNotMatch(await page.textContent("main"), /cannot/);
    await press(page, "Reveal");
    await sees(page, /9408 squares.* none has more than 4/);
    await rebuilt(page, () => press(page, "Hunt in a square with 32 transversals"));
    await press(page, "Reveal");
    await sees(page, "It has 32");
  },
);
