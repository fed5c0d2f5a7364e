// Reads a board and plays on it.
import { answered, press, rebuilt, sees } from "./browser.js";

export const puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const solution = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

export function cell(page, index) {
  return page.locator(`main [data-cell="${index}"]`);
}

export async function label(page, index) {
  await answered(page);
  return cell(page, index).getAttribute("aria-label");
}

/** What each cell shows, with "" for a blank. */
export async function symbols(page) {
  await answered(page);
  return page.$$eval("main .board .cell", (cells) =>
    cells.map((one) => one.querySelector(".value")?.textContent ?? ""),
  );
}

export async function line(page) {
  return (await symbols(page)).map((symbol) => symbol || ".").join("");
}

export async function type(page, index, keys) {
  await answered(page);
  await cell(page, index).click();
  for (const key of keys) {
    await page.keyboard.press(key);
    await answered(page);
  }
}

export async function menu(page, item) {
  await press(page, "Menu");
  await press(page, item);
}

export async function newGame(page, board, level = 1) {
  await press(page, "New");
  await press(page, page.locator(`input[value="${board}"]`));
  await press(page, page.locator(`input[name=level][value="${level}"]`));
  await rebuilt(page, () => press(page, "Start"));
}

export async function typePuzzle(page, text) {
  await press(page, "New");
  await press(page, page.locator('input[value="9x9"]'));
  await press(page, "Type or paste your own");
  await page.fill("textarea", text);
  await press(page, "Play");
}

export function knownPuzzle(page, text = puzzle) {
  return rebuilt(page, () => typePuzzle(page, text));
}

export async function join(page, code) {
  await press(page, "New");
  await page.getByLabel("Class code").fill(code);
  await press(page, "Join");
}

/** Takes a hint to its third degree. */
export async function wholeHint(page) {
  await press(page, "Hint");
  for (const degree of [1, 2]) {
    await sees(page, `Hint ${degree} of 3`);
    await press(page, "Tell me more");
  }
  await page.locator(".hint .legend").waitFor();
}
