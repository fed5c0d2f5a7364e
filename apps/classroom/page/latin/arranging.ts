// Cards or officers, to be laid out so that no row or column repeats a rank or a suit.
import { loadBoard } from "../board/boards";
import { thumbnail } from "../board/thumbnail";
import { ask } from "../engine/engine";
import type { Arrangements, Grid, Repeat } from "../engine/protocol";
import { button, segments, workspace } from "../shell/controls";
import { askOnce } from "../shell/dialogs";
import { listOf, oneOf, tupleOf, upTo } from "../shell/documents";
import { type Child, classes, div, fill, html, paragraph, range, refill } from "../shell/dom";
import { grouped, t } from "../shell/language";
import { attempt } from "../shell/messages";
import { Predictions } from "../shell/predictions";
import { plainSlot, type Slot } from "../shell/store";
import { lineOf, repeatedCells } from "./repeats";
import { huntIn } from "./transversals";

const eulersOrder = 6;

interface Layouts {
  order: number;
  /** One for each of the deck's orders. */
  grids: Grid[];
}

/** What is laid out. For an officer, the regiment is the suit. */
interface Deck {
  id: string;
  orders: number[];
  ranks: string;
  suits: string[];
  words: () => { title: string; task: string; rank: string; ranks: string; suit: string };
}

const cards: Deck = {
  id: "cards",
  orders: [4],
  ranks: "AKQJ",
  suits: ["♠\ufe0e", "♥\ufe0e", "♦\ufe0e", "♣\ufe0e"],
  words: () => ({
    title: t("Cards", "Cartas"),
    task: t(
      "Choose a place, then a card. No row or column may have a rank or a suit twice.",
      "Elige un sitio y luego una carta. En ninguna fila ni columna puede repetirse un valor ni un palo.",
    ),
    rank: t("rank", "valor"),
    ranks: t("ranks", "valores"),
    suit: t("suit", "palo"),
  }),
};

const officers: Deck = {
  id: "officers",
  orders: [3, 5, eulersOrder],
  ranks: "123456",
  suits: [..."ABCDEF"],
  words: () => ({
    title: t("Officers", "Oficiales"),
    task: t(
      "Choose a place, then an officer. No row or column may have a rank (the number) or a regiment (the letter) twice.",
      "Elige un sitio y luego un oficial. En ninguna fila ni columna puede repetirse un rango (el número) ni un regimiento (la letra).",
    ),
    rank: t("rank", "rango"),
    ranks: t("ranks", "rangos"),
    suit: t("regiment", "regimiento"),
  }),
};

function slotFor({ id, orders, words }: Deck): Slot<Layouts> {
  return plainSlot<Layouts>({
    key: id,
    place: `latin/${id}`,
    fresh: () => ({ order: orders[0], grids: orders.map((order) => Array<number>(order * order).fill(0)) }),
    checks: {
      order: oneOf(...orders),
      grids: tupleOf(...orders.map((order) => listOf(upTo(order * order), order * order))),
    },
    vet: ({ grids }) => Promise.all(grids.map((grid) => ask("arrangement", { grid }))),
    describe: ({ order, grids }) => {
      const placed = grids[orders.indexOf(order)].filter(Boolean).length;
      return placed > 0 ? `${words().title} · ${placed} ${t("of", "de")} ${order * order}` : "";
    },
  });
}

function faceOf(deck: Deck, order: number, piece: number): { rank: string; suit: string; style: string } {
  const suit = (piece - 1) % order;
  if (piece === 0) return { rank: "", suit: "", style: "face" };
  return {
    rank: deck.ranks[Math.floor((piece - 1) / order)],
    suit: deck.suits[suit],
    style: `face ${deck.id} paint${suit + 1}`,
  };
}

function gridOf(className: string, across: number, ...children: Child[]): HTMLElement {
  return html("div", { class: className, style: `--across: ${across}` }, ...children);
}

/** The square, its tray, and the engine's verdict. */
class Parade {
  readonly square = div("holder");
  readonly tray = div("holder");
  readonly verdict = html("p", { class: "task", "aria-live": "polite" });
  private selected: number;
  private repeats: Repeat[] = [];

  constructor(
    private readonly deck: Deck,
    private readonly order: number,
    private readonly grid: Grid,
    private readonly onChange: () => void,
  ) {
    this.selected = Math.max(0, grid.indexOf(0));
  }

  async judge(): Promise<void> {
    const asked = [...this.grid];
    const repeats = await ask("arrangement", { grid: asked });
    if (asked.join() !== this.grid.join()) return;
    this.repeats = repeats;
    this.show();
    fill(this.verdict, this.sentence());
  }

  /** A piece that stands elsewhere changes places with the one that is here; the one that is here goes back. */
  private place(piece: number): void {
    const { grid, selected } = this;
    const from = grid.indexOf(piece);
    if (from >= 0) grid[from] = grid[selected];
    grid[selected] = from === selected ? 0 : piece;
    this.onChange();
    const next = [...grid, ...grid].indexOf(0, selected);
    if (next >= 0) this.selected = next % grid.length;
    // The tray marks the piece as placed at once, or a second tap before the verdict would move it on.
    this.show();
    attempt(() => this.judge());
  }

  private sentence(): string {
    const { deck, order, grid } = this;
    const repeat = this.repeats.at(0);
    if (!repeat) return grid.includes(0) ? deck.words().task : t("You have done it!", "¡Lo has conseguido!");
    const part = repeat.shared === "rank" ? "rank" : "suit";
    const what = `${deck.words()[part]} ${faceOf(deck, order, grid[repeat.cells[0]])[part]}`;
    const line = lineOf(repeat, order);
    return t(`The ${what} is twice in ${line}.`, `El ${what} está dos veces en ${line}.`);
  }

  private show(): void {
    const { deck, order, grid } = this;
    const repeated = repeatedCells(this.repeats);
    const place = (piece: number, cell: number): HTMLElement => {
      const { rank, suit, style } = faceOf(deck, order, piece);
      const [row, column] = [Math.floor(cell / order) + 1, (cell % order) + 1];
      const select = (): void => {
        this.selected = cell;
        this.show();
      };
      return button(rank + suit, select, {
        class: `${style} ${classes({ repeated: repeated.has(cell), selected: cell === this.selected })}`,
        "aria-label": `${t(`Row ${row}, column ${column}`, `Fila ${row}, columna ${column}`)}: ${rank + suit || t("empty", "vacía")}`,
        "aria-current": cell === this.selected,
        "data-key": `place ${cell}`,
      });
    };
    const key = (piece: number): HTMLElement => {
      const { rank, suit, style } = faceOf(deck, order, piece);
      const placed = grid.includes(piece);
      // With its new name, a second tap does not move the piece on to the next place.
      return button(rank + suit, () => this.place(piece), {
        class: `${style} ${classes({ placed })}`,
        "aria-label": placed ? `${rank + suit}, ${t("placed", "en el tablero")}` : undefined,
        "data-key": `piece ${piece}`,
      });
    };
    const number = (line: number): HTMLElement =>
      html("small", { "aria-hidden": true }, line ? String(line) : "");
    const rows = range(order).flatMap((row) => [
      number(row + 1),
      ...range(order, row * order).map((cell) => place(grid[cell], cell)),
    ]);
    refill(this.square, gridOf("parade", order, ...range(order + 1).map(number), ...rows));
    refill(this.tray, gridOf("tray", order === 4 ? 8 : 9, ...range(grid.length, 1).map(key)));
  }
}

function oneWay(deck: Deck, order: number, arrangement: Grid): Child[] {
  const face = (piece: number): HTMLElement => {
    const { rank, suit, style } = faceOf(deck, order, piece);
    return html("span", { class: style }, rank + suit);
  };
  const { ranks, suit } = deck.words();
  const moral = t(
    `Look at the ${ranks} alone: they make a Latin square. The places of one ${suit} are a transversal of it.`,
    `Mira solo los ${ranks}: forman un cuadrado latino. Los sitios de un mismo ${suit} son una transversal suya.`,
  );
  return [
    html("h2", {}, t("Yes. Here is one way.", "Sí. Esta es una forma.")),
    gridOf("tray solution", order, ...arrangement.map(face)),
    paragraph(moral),
  ];
}

async function whyNot(order: number, { squares, kinds }: Arrangements): Promise<Child[]> {
  const board = await loadBoard(`latin:${order}`);
  const most = Math.max(...kinds.map(({ disjoint }) => disjoint));
  const row = (kind: Arrangements["kinds"][number]): HTMLElement => {
    const label = t(
      `Hunt in a square with ${kind.transversals} transversals`,
      `Buscar en un cuadrado con ${kind.transversals} transversales`,
    );
    const example = button(thumbnail(board, kind.example), () => huntIn(kind.example), {
      class: "flat",
      "aria-label": label,
      title: label,
    });
    const parts = [example, ...[kind.squares, kind.transversals, kind.disjoint].map(String)];
    return html("tr", {}, ...parts.map((part) => html("td", {}, part)));
  };
  const headings = [
    t("Try one", "Prueba uno"),
    t("Squares", "Cuadrados"),
    t("Transversals", "Transversales"),
    t("Most apart", "Máx. disjuntas"),
  ];
  const reason = t(
    `The ranks would make a Latin square, and the regiments ${order} transversals of it that lie apart, sharing no cell. Reordering lines spoils nothing, so it is enough to try the ${grouped(squares)} squares whose first row and column are in order. Your browser has just tried them all: none has more than ${most} that lie apart.`,
    `Los rangos formarían un cuadrado latino, y los regimientos, ${order} transversales suyas disjuntas: sin casillas en común. Reordenar líneas no estropea nada, así que basta probar los ${grouped(squares)} cuadrados con la primera fila y la primera columna en orden. Tu navegador acaba de probarlos todos: ninguno tiene más de ${most} transversales disjuntas.`,
  );
  return [
    html("h2", {}, t("No, it cannot be done.", "No, es imposible.")),
    paragraph(reason),
    html(
      "table",
      { class: "kinds" },
      html("tr", {}, ...headings.map((text) => html("th", { scope: "col" }, text))),
      ...kinds.map(row),
    ),
  ];
}

function viewOf(deck: Deck): () => Promise<HTMLElement> {
  const slot = slotFor(deck);
  return async () => {
    const [state, predictions] = await Promise.all([slot.open(), Predictions.open()]);
    const { order, grids } = state;
    const grid = grids[deck.orders.indexOf(order)];
    const parade = new Parade(deck, order, grid, () => slot.save(state));
    await parade.judge();

    const search = await askOnce(t("Setting out the pieces", "Preparando las piezas"), "arrangements", {
      order,
    });
    const answer = search.arrangement ? oneWay(deck, order, search.arrangement) : await whyNot(order, search);
    const prediction = predictions.ask({
      id: `${deck.id} ${order}`,
      question:
        order === eulersOrder
          ? t("Euler asked: can it be done?", "Euler preguntó: ¿se puede conseguir?")
          : t("Can it be done?", "¿Se puede conseguir?"),
      answer: () => answer,
    });
    const chooser = segments(
      deck.words().title,
      deck.orders.map((one) => [String(one), `${one * one} ${deck.words().title.toLowerCase()}`]),
      String(order),
      (chosen) => slot.update({ ...state, order: Number(chosen) }),
    );
    const clear = (): void =>
      slot.replace({ order, grids: grids.map((one) => (one === grid ? one.map(() => 0) : one)) });
    const status = div("row spread", parade.verdict, button(t("Clear", "Vaciar"), clear));
    return workspace(
      [parade.square],
      [deck.orders.length > 1 && chooser, parade.tray, status, prediction],
      "arranging",
    );
  };
}

export const cardsView = viewOf(cards);
export const officersView = viewOf(officers);
