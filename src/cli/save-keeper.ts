import { existsSync } from "node:fs";
import { homedir } from "node:os";
import type { Command } from "commander";
import { InputError, type Game } from "../index.ts";
import { MAX_SAVE_BYTES } from "../pipeline/limits.ts";
import { readText } from "../pipeline/load-files.ts";
import { isSamePath } from "./real-path.ts";
import { forShell, print } from "./terminal.ts";
import { writeWhole } from "./write-whole.ts";

export interface SaveFlags {
  readonly save?: string;
  readonly load?: string;
}

/** A match or a companion. */
interface Savable {
  readonly game: Game;
  save(): string;
}

export function withSaveOptions(command: Command): Command {
  return command
    .option("--save <file>", "keep the game in this file after each of your choices")
    .option("--load <file>", "carry on a saved game");
}

/** `stem` may come from a stranger's game, so it cannot name a folder. */
export function saveName(stem: string, attempt: number): string {
  const plain = stem.replaceAll(/[^\p{L}\p{N}_-]/gu, "").replace(/^-+/, "") || "game";
  return `${plain}${attempt > 1 ? `-${attempt}` : ""}.save.json`;
}

/** People type a path here as they do in their shell: in quotes, or from their home folder. */
function asShellReads(typed: string): string {
  return typed.replace(/^(["'])(.*)\1$/, "$2").replace(/^~(?=[/\\])/, () => homedir());
}

/** Writes a game's saves, and never over a file that holds something else. */
export class SaveKeeper<Kept extends Savable> {
  readonly kept: Kept;
  private readonly autosaveFile: string | undefined;
  private readonly ownFiles: string[];
  private saved: string;

  private constructor(kept: Kept, { save, load }: SaveFlags) {
    this.kept = kept;
    this.autosaveFile = save;
    this.ownFiles = [load, save].filter((file) => file !== undefined);
    this.saved = kept.save();
  }

  static async open<Kept extends Savable>(
    game: Game,
    flags: SaveFlags,
    start: () => Kept,
    restore: (text: string) => Kept,
  ): Promise<SaveKeeper<Kept>> {
    const { save, load } = flags;
    if (save && existsSync(save) && !(load && isSamePath(save, load)))
      throw new InputError(
        `${save} already exists. Carry it on with --load ${forShell(save)}, or save under another name.`,
      );
    if (!load) return new SaveKeeper(start(), flags);
    const text = await readText(load, MAX_SAVE_BYTES);
    try {
      const kept = restore(text);
      if (kept.game !== game)
        print([
          `This save was made under other rules, options or mods, and carries on under those (${kept.game.name}).`,
        ]);
      return new SaveKeeper(kept, flags);
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${load}: ${error.message}`) : error;
    }
  }

  async autosave(): Promise<void> {
    if (this.autosaveFile) await this.write(this.autosaveFile);
  }

  async saveAs(typed: string): Promise<void> {
    const file = asShellReads(typed) || (this.ownFiles.at(-1) ?? this.freeFileName());
    if (existsSync(file) && !this.ownFiles.some((own) => isSamePath(own, file)))
      throw new InputError(`${file} already exists. Save under another name.`);
    await this.write(file);
    this.ownFiles.push(file);
    print([`Saved. Carry on with --load ${forShell(file)}`]);
  }

  /** Leaving in the middle must not lose a game that a person has put time into. */
  async keepUnsaved(): Promise<void> {
    if (process.stdin.isTTY && this.saved !== this.kept.save()) await this.saveAs("");
  }

  private freeFileName(): string {
    for (let attempt = 1; ; attempt++) {
      const file = saveName(this.kept.game.id, attempt);
      if (!existsSync(file)) return file;
    }
  }

  private async write(file: string): Promise<void> {
    const text = this.kept.save();
    await writeWhole(file, text);
    this.saved = text;
  }
}
