import { DEFAULT_MAX_DECISIONS } from "../engine/limits.ts";
import { botChoice, choicesSinceHuman, type Match, type Pending } from "../index.ts";
import { drawReasons } from "./draw-reasons.ts";
import { drawChoices, drawNews, drawTable } from "./draw-table.ts";
import { findChoice } from "./find-choice.ts";
import { LineReader, type Commands, type Outcome } from "./line-reader.ts";
import type { SaveKeeper } from "./save-keeper.ts";
import { print, wrap, type Line } from "./terminal.ts";

const HELP = "Type a number, or: undo, why, table, log, save [FILE], quit.";

/** One sitting at a match in the terminal: people choose by number, and bots play the other seats. */
export class Sitting {
  private readonly match: Match;
  private readonly keeper: SaveKeeper<Match>;
  private readonly humans: readonly number[];
  /** How much of each seat's log has been shown. */
  private readonly logShown: number[];
  private reader: LineReader | undefined;
  private seated: number | undefined;
  private choicesMade: number;
  private hasChosen = false;

  constructor(keeper: SaveKeeper<Match>) {
    const match = (this.match = keeper.kept);
    this.keeper = keeper;
    this.humans = match.seats.flatMap((seat, i) => (seat === "human" ? i : []));
    this.logShown = match.seats.map(() => 0);
    this.choicesMade = match.history.length;
  }

  async run(): Promise<void> {
    const { match, keeper } = this;
    const { name, description } = match.game;
    print([[["bold", name], `, seed ${match.seed}`], ...(description ? wrap([description], 0) : []), ""]);
    try {
      for (let playing = true; playing;) {
        const before = this.choicesMade;
        this.playBots();
        await keeper.autosave();
        const { pending } = match;
        playing =
          pending !== null &&
          this.humans.includes(pending.player) &&
          (await this.takeTurn(pending, this.choicesMade > before));
      }
      if (this.humans.length === 0 || match.result) this.showEnd();
    } finally {
      this.reader?.close();
      if (this.hasChosen && !match.result) await keeper.keepUnsaved();
    }
  }

  private playBots(): void {
    const { match } = this;
    for (
      let left = DEFAULT_MAX_DECISIONS;
      match.pending && !this.humans.includes(match.pending.player) && left > 0;
      left--
    )
      this.choose(botChoice(match)!);
  }

  private choose(id: string): void {
    this.match.choose(id);
    this.choicesMade++;
  }

  private async takeTurn(pending: Pending, botsMoved: boolean): Promise<boolean> {
    const { player, choices, prompt } = pending;
    this.reader ??= new LineReader();
    const isNewSeat = this.seated !== player;
    if (isNewSeat && this.humans.length > 1 && process.stdin.isTTY && !(await this.handOver(player)))
      return false;
    if (this.seated === undefined) print([HELP, ""]);
    this.seated = player;
    // A detail of a move is asked straight after the move, without the table in between.
    const table = isNewSeat || botsMoved || pending.isMove ? this.table(player) : [];
    print([...table, ...this.news(player), ...drawChoices(prompt, choices)]);
    const answer = (line: string): boolean => {
      const choice = findChoice(line, choices);
      if (choice) this.choose(choice.id);
      this.hasChosen ||= choice !== undefined;
      return choice !== undefined;
    };
    return this.reader.converse(answer, this.commands(pending), `Choose 1 to ${choices.length}. ${HELP}`);
  }

  private commands({ player, prompt, choices }: Pending): Commands {
    const { match } = this;
    const show = (lines: readonly Line[]): void => print([...lines, "", ...drawChoices(prompt, choices)]);
    return {
      undo: () => this.undo(),
      why: () =>
        show(
          drawReasons(
            match.why(player),
            match.view(player).players.map(({ name }) => name),
          ),
        ),
      table: () => show(this.table(player)),
      log: () => show(match.log(player)),
      save: (file) => this.keeper.saveAs(file),
      quit: () => "quit",
      exit: () => "quit",
    };
  }

  /** Goes back to the last choice that a person made. */
  private undo(): Outcome {
    const { match } = this;
    let steps = choicesSinceHuman(match);
    if (steps === 0) return print(["There is nothing to undo."]);
    for (; steps > 0; steps--, this.choicesMade--) match.undo();
    for (const seat of this.humans)
      this.logShown[seat] = Math.min(this.logShown[seat]!, match.log(seat).length);
    print(["Taken back.", ""]);
    return "moved";
  }

  private async handOver(player: number): Promise<boolean> {
    // Clears the screen and its history, which hold the last player's secrets.
    if (this.seated !== undefined) process.stdout.write("\u001b[2J\u001b[3J\u001b[H");
    return (
      (await this.reader!.ask(`Player ${player + 1}, press Enter when only you can see the screen. `)) !==
      undefined
    );
  }

  private table(seat: number): Line[] {
    return [...drawTable(this.match.view(seat), this.match.seats), ""];
  }

  private news(seat: number): Line[] {
    const log = this.match.log(seat);
    const fresh = log.slice(this.logShown[seat]);
    this.logShown[seat] = log.length;
    return drawNews(fresh);
  }

  private showEnd(): void {
    const { match } = this;
    const seat = this.seated ?? this.humans[0] ?? 0;
    const outcome = match.result
      ? match.log(seat).at(-1)!
      : `Stopped after ${DEFAULT_MAX_DECISIONS} decisions with no end.`;
    print([...this.news(seat), ...this.table(seat), [["bold", outcome]]]);
  }
}
