// The table at which a match is played: its picture, whose turn it is, and the computer's moves.
import { ask, Cancelled, randomSeed, Refusal } from "../engine/engine";
import type { NimMove, NimMoves, NimPosition, NimView } from "../engine/protocol";
import { button } from "../shell/controls";
import { askPatiently } from "../shell/dialogs";
import { div, fill, html, paragraph, pause, refill } from "../shell/dom";
import { icon } from "../shell/icons";
import { capitalised, t } from "../shell/language";
import { attempt } from "../shell/messages";
import { isComputers, lastOwnMove, type Match, matches, playerName, startOf } from "./match";
import { pictureFor } from "./pictures";
import type { Proposal } from "./scene";
import { strategyOf } from "./strategy";

const thinkingMilliseconds = 900;

export class Table {
  readonly element: HTMLElement;
  readonly strategy = div("stack strategy");
  private readonly status = html("div", { class: "turn", "aria-live": "polite" });
  private readonly play = div("play");
  private buttonRow = div("row");
  private before: NimView;
  private now: NimView;
  /** Absent unless it is a person's turn. */
  private legal?: NimMoves;
  private proposal: Proposal = { code: "" };
  /** The proposed move, or why it is no move. */
  private judged: NimMove | string = "";
  /** Whether the computer's thinking was cancelled; and whether its last move was past the solver. */
  private interrupted = false;
  private unsolved = false;
  /** Tells whether an answer is still wanted when it comes. */
  private turn = 0;

  constructor(
    private readonly match: Match,
    private readonly start: NimView,
    /** The match's moves, replayed. */
    private readonly played: NimMove[],
    private showingStrategy: boolean,
    signal: AbortSignal,
  ) {
    this.before = this.now = start;
    this.element = html("div", { class: "nim-table", tabindex: -1 }, this.status, this.play);
    signal.addEventListener("abort", () => this.turn++);
  }

  async switchStrategy(on: boolean): Promise<void> {
    this.showingStrategy = on;
    await this.showStrategy();
    this.strategy.scrollIntoView({ block: "nearest" });
  }

  /** Shows the position. What comes next, the strategy or the computer's move, follows in its own time. */
  async advance(level = this.match.opponent): Promise<void> {
    const turn = ++this.turn;
    const computers = isComputers(this.match, this.played.length);
    this.element.ariaBusy = "true";
    [this.legal, this.proposal, this.judged, this.interrupted] = [undefined, { code: "" }, "", false];
    const [before, now, legal] = await Promise.all([
      ask("nim-view", this.position(-2)),
      ask("nim-view", this.position()),
      computers ? undefined : ask("nim-moves", this.position()),
    ]);
    if (turn !== this.turn) return;
    [this.before, this.now, this.legal] = [before, now, now.over ? undefined : legal];
    this.show();
    attempt(async () => {
      try {
        await this.showStrategy();
        if (computers && !now.over && turn === this.turn) await this.reply(level);
      } finally {
        if (turn === this.turn) this.element.ariaBusy = "false";
      }
    });
  }

  /** After the move with this index, counted from the end. */
  private position(move = -1): NimPosition {
    const start = startOf(this.match);
    return { ...start, position: this.played.at(move)?.position ?? start.position };
  }

  private async reply(level: string): Promise<void> {
    const turn = this.turn;
    const title = t("The computer is thinking", "El ordenador está pensando");
    const thinking = askPatiently(title, "nim-reply", { ...this.position(), level, seed: randomSeed() });
    try {
      const [move] = await Promise.all([thinking, pause(thinkingMilliseconds)]);
      if (turn === this.turn) await this.goOn(this.played.length, move, move.unsolved);
    } catch (error) {
      if (turn !== this.turn) return;
      this.interrupted = true;
      this.show();
      if (!(error instanceof Cancelled)) throw error;
    }
  }

  /** Keeps so many moves, and then makes this one. */
  private goOn(kept: number, move?: NimMove, unsolved = false): Promise<void> {
    this.played.splice(kept, Infinity, ...(move ? [move] : []));
    this.match.moves = this.played.map(({ code }) => code);
    this.unsolved = unsolved;
    matches.save(this.match);
    return this.advance();
  }

  /** A control that is about to be disabled would drop the focus. */
  private holdFocus(): void {
    this.element.focus({ preventScroll: true });
  }

  private async confirm(): Promise<void> {
    if (typeof this.judged === "string") return;
    this.holdFocus();
    await this.goOn(this.played.length, this.judged);
  }

  private async propose(proposal: Proposal): Promise<void> {
    const { legal } = this;
    if (!legal) return;
    [this.proposal, this.judged] = [proposal, ""];
    this.showPlay();
    if (proposal.code === "") return;
    const judged = await ask("nim-move", { ...this.position(), move: proposal.code }).catch(
      (error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
        const begun =
          this.match.game === "calculator" && legal.moves.some(({ code }) => code.startsWith(proposal.code));
        return begun
          ? t("Go on typing", "Sigue escribiendo")
          : t("That is not a legal move", "Esa jugada no vale");
      },
    );
    if (proposal !== this.proposal) return;
    this.judged = judged;
    // Only the buttons are redrawn: a new picture would wipe an amount that the pupil is typing.
    refill(this.buttonRow, ...this.mainButtons(), this.undoButton());
  }

  private headline(): string {
    const { match } = this;
    const next = this.played.length;
    const friends = match.opponent === "friend";
    if (this.interrupted) return t("The computer has not moved yet", "El ordenador aún no ha jugado");
    if (!this.now.over) {
      const name = playerName(match, next);
      if (friends) return t(`${name} to move`, `Le toca al ${name.toLowerCase()}`);
      return isComputers(match, next)
        ? t("The computer is thinking…", "El ordenador está pensando…")
        : t("Your turn", "Te toca");
    }
    const winner = match.misere ? next : next + 1;
    const name = playerName(match, winner);
    if (friends) return t(`${name} wins!`, `¡Gana el ${name.toLowerCase()}!`);
    return isComputers(match, winner)
      ? t("The computer wins", "Gana el ordenador")
      : t("You win!", "¡Has ganado!");
  }

  private show(): void {
    const last = this.played.at(-1);
    const advice = t(
      "Choose a move in the picture, then confirm it.",
      "Elige una jugada en el dibujo, y confírmala.",
    );
    const luck = t(
      " (at random: the position is too large to solve)",
      " (al azar: la posición es demasiado grande)",
    );
    const told =
      last &&
      `${playerName(this.match, this.played.length - 1)}: ${last.description}${this.unsolved ? luck : ""}`;
    const again = (): void => matches.replace({ ...this.match, moves: [] });
    this.status.classList.toggle("over", this.now.over);
    // “Play again” stands far from the button that made the last move.
    fill(
      this.status,
      div("", html("h2", {}, this.headline()), paragraph(told ?? advice, "dim")),
      this.now.over && last && button(t("Play again", "Jugar otra vez"), again, { class: "suggested" }),
    );
    this.showPlay();
  }

  private mainButtons(): HTMLElement[] {
    const { judged } = this;
    const look = { class: "suggested confirm", "data-key": "confirm" };
    if (this.interrupted) {
      return [
        button(t("Let it think", "Que piense"), () => this.advance(), look),
        button(t("Let it guess", "Que juegue al azar"), () => this.advance("random")),
      ];
    }
    const waiting = this.now.over
      ? t("No move is left", "No quedan jugadas")
      : t("Choose a move", "Elige una jugada");
    const label = typeof judged === "string" ? judged || waiting : capitalised(judged.description);
    return [button(label, () => this.confirm(), { ...look, disabled: typeof judged === "string" })];
  }

  private undoButton(): HTMLElement {
    const takeBack = (): Promise<void> => {
      this.holdFocus();
      return this.goOn(lastOwnMove(this.match));
    };
    return button([icon("undo"), t("Undo", "Deshacer")], takeBack, { disabled: lastOwnMove(this.match) < 0 });
  }

  private showPlay(): void {
    const { match, start, now, before, legal, proposal } = this;
    const picture = pictureFor(
      match.id,
      match.game,
      now,
    )({
      game: match.game,
      start,
      now,
      before,
      legal,
      proposal,
      propose: (next) => attempt(() => this.propose(next)),
      confirm: () => attempt(() => this.confirm()),
    });
    this.buttonRow = div("row", ...this.mainButtons(), this.undoButton());
    const scrolled = this.play.querySelector(".heap-room")?.scrollTop ?? 0;
    refill(this.play, div("felt", picture), this.buttonRow);
    this.play.querySelector(".heap-room")?.scrollTo(0, scrolled);
  }

  private async showStrategy(): Promise<void> {
    const turn = this.turn;
    if (!this.showingStrategy || !this.legal) return fill(this.strategy);
    const parts = await strategyOf(this.match, this.position(), (code) =>
      attempt(() => this.propose({ code })),
    );
    if (turn === this.turn && this.showingStrategy) fill(this.strategy, ...parts);
  }
}
