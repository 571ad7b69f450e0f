import { existsSync } from "node:fs";
import { DEFAULT_MAX_DECISIONS } from "../engine/limits.ts";
import { ContentError, InputError, RandomBot, type Match, type Pending } from "../index.ts";
import { drawTable } from "./draw-table.ts";
import { LineReader } from "./line-reader.ts";
import { print, wrap, type Line } from "./terminal.ts";
import { writeAtomically } from "./write-atomically.ts";

const HELP = "Type a number, or: undo, table, log, save [FILE], help, quit.";

export interface SaveFiles {
  readonly autosave: string | undefined;
  readonly loaded: string | undefined;
}

/** One sitting at a match in the terminal: people choose by number, and bots play the other seats. */
export class Sitting {
  private readonly match: Match;
  private readonly humans: readonly number[];
  private readonly autosave: string | undefined;
  /** Files that hold this very match, and so may be written over. */
  private readonly ownFiles: string[];
  /** How much of each seat's log has been shown. */
  private readonly logShown: number[];
  private reader: LineReader | undefined;
  private seated: number | undefined;
  private choicesMade: number;
  private savedAt: string;

  constructor(match: Match, { autosave, loaded }: SaveFiles) {
    this.match = match;
    this.humans = match.seats.flatMap((seat, i) => (seat === "human" ? i : []));
    this.autosave = autosave;
    this.ownFiles = [loaded, autosave].filter((file) => file !== undefined);
    this.logShown = match.seats.map(() => 0);
    this.choicesMade = match.history.length;
    this.savedAt = match.history.join();
  }

  async run(): Promise<void> {
    const { match } = this;
    print([
      [["bold", match.game.name], `, seed ${match.seed}`],
      ...(match.game.description ? wrap([match.game.description], 0) : []),
      "",
    ]);
    try {
      let playing = true;
      while (playing) {
        this.playBots();
        if (this.autosave) await this.save(this.autosave);
        playing =
          match.pending !== null &&
          this.humans.includes(match.pending.player) &&
          (await this.takeTurn(match.pending));
      }
      if (this.humans.length === 0 || match.result) this.showEnd();
      else await this.keepUnsaved();
    } finally {
      this.reader?.close();
    }
  }

  /** The bot is seeded from the position, so a restored or undone game goes on as it would have. */
  private playBots(): void {
    const { match } = this;
    for (
      let left = DEFAULT_MAX_DECISIONS;
      match.pending && !this.humans.includes(match.pending.player) && left > 0;
      left--
    ) {
      const { choices } = match.pending;
      const bot = new RandomBot((match.seed % 2 ** 32) * 2 ** 20 + this.choicesMade);
      this.choose(choices[bot.pick(choices.length)]!.id);
    }
  }

  private choose(id: string): void {
    this.match.choose(id);
    this.choicesMade++;
  }

  private async takeTurn(pending: Pending): Promise<boolean> {
    const { player, choices } = pending;
    this.reader ??= new LineReader();
    const isNewSeat = this.seated !== player;
    if (isNewSeat && this.humans.length > 1 && process.stdin.isTTY && !(await this.handOver(player)))
      return false;
    if (this.seated === undefined) print([HELP, ""]);
    this.seated = player;
    const news = this.news(player);
    // A follow-up question comes straight after its cause; the table is drawn again once others have acted.
    const isFollowUp = !isNewSeat && this.lastOwnChoice === this.choicesMade && !pending.isMove;
    print([
      ...(isFollowUp ? [] : [...drawTable(this.match.view(player), this.match.seats), ""]),
      ...news,
      ...drawChoices(pending),
    ]);
    for (;;) {
      const answer = await this.reader.ask("> ");
      if (answer === undefined) return false;
      const [, word = "", rest = ""] = /^(\S*)\s*(.*)$/.exec(answer)!;
      const choice =
        (/^\d+$/.test(answer) ? choices[Number(answer) - 1] : undefined) ??
        choices.find(({ id }) => id === answer);
      try {
        if (choice) {
          this.choose(choice.id);
          this.lastOwnChoice = this.choicesMade;
          return true;
        }
        const outcome = await this.obey(word.toLowerCase(), rest, pending);
        if (outcome) return outcome === "again";
      } catch (error) {
        if (!(error instanceof InputError || error instanceof ContentError)) throw error;
        print([error.message]);
      }
    }
  }

  private lastOwnChoice = -1;

  private async obey(
    command: string,
    argument: string,
    pending: Pending,
  ): Promise<"again" | "quit" | undefined> {
    const named = (name: string): boolean => command !== "" && name.startsWith(command);
    if (named("quit")) return "quit";
    if (named("undo")) return this.undo() ? "again" : undefined;
    if (named("table"))
      print([...drawTable(this.match.view(pending.player), this.match.seats), "", ...drawChoices(pending)]);
    else if (named("log")) print([...this.match.log(pending.player), "", ...drawChoices(pending)]);
    else if (named("save")) await this.saveAs(argument || (this.ownFiles.at(-1) ?? this.freeFileName()));
    else print([`Choose 1 to ${pending.choices.length}. ${HELP}`]);
    return undefined;
  }

  /** Goes back to the last choice that a person made. */
  private undo(): boolean {
    const { match } = this;
    const earlier = match.clone();
    let steps = 0;
    do {
      if (!earlier.undo()) {
        print(["There is nothing to undo."]);
        return false;
      }
      steps++;
    } while (!this.humans.includes(earlier.pending!.player));
    for (; steps > 0; steps--, this.choicesMade--) match.undo();
    for (const seat of this.humans)
      this.logShown[seat] = Math.min(this.logShown[seat]!, match.log(seat).length);
    this.lastOwnChoice = -1;
    print(["Taken back.", ""]);
    return true;
  }

  private async handOver(player: number): Promise<boolean> {
    // Clears the screen and its history, which hold the last player's secrets.
    if (this.seated !== undefined) process.stdout.write("\u001b[2J\u001b[3J\u001b[H");
    return (
      (await this.reader!.ask(`Player ${player + 1}, press Enter when only you can see the screen. `)) !==
      undefined
    );
  }

  private news(seat: number): Line[] {
    const log = this.match.log(seat);
    const fresh = log.slice(this.logShown[seat]);
    this.logShown[seat] = log.length;
    return fresh.length > 0 ? [...fresh.flatMap((line) => wrap([["dim", "│ "], line], 4)), ""] : [];
  }

  private showEnd(): void {
    const { match } = this;
    const seat = this.seated ?? this.humans[0] ?? 0;
    print([...this.news(seat), ...drawTable(match.view(seat), match.seats), ""]);
    print([
      [
        [
          "bold",
          match.result
            ? match.log(seat).at(-1)!
            : `Stopped after ${DEFAULT_MAX_DECISIONS} decisions with no end.`,
        ],
      ],
    ]);
  }

  /** Leaving in the middle must not lose a game that a person has put time into. */
  private async keepUnsaved(): Promise<void> {
    if (process.stdin.isTTY && this.lastOwnChoice >= 0 && this.savedAt !== this.match.history.join())
      await this.saveAs(this.ownFiles.at(-1) ?? this.freeFileName());
  }

  private freeFileName(): string {
    const stem = this.match.game.id.replaceAll(/[^\w-]/g, "") || "game";
    let file = `${stem}.save.json`;
    for (let n = 2; existsSync(file); n++) file = `${stem}-${n}.save.json`;
    return file;
  }

  private async saveAs(file: string): Promise<void> {
    if (existsSync(file) && !this.ownFiles.includes(file))
      throw new InputError(`${file} already exists. Save under another name.`);
    await this.save(file);
    this.ownFiles.push(file);
    print([`Saved. Carry on with --load ${file}`]);
  }

  private async save(file: string): Promise<void> {
    await writeAtomically(file, this.match.save());
    this.savedAt = this.match.history.join();
  }
}

function drawChoices({ prompt, choices }: Pending): Line[] {
  const width = `${choices.length}`.length + 2;
  return [
    ...wrap([["bold", prompt]], 0),
    ...choices.flatMap(({ label }, i) =>
      wrap([["cyan", `${i + 1}`.padStart(width)], `  ${label}`], width + 4),
    ),
  ];
}
