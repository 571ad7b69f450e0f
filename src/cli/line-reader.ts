import { createInterface, type Interface } from "node:readline";
import { ContentError, InputError } from "../index.ts";
import { print } from "./terminal.ts";

/** What comes of a typed line: the game has moved on, the person leaves, or they are asked again. */
export type Outcome = "moved" | "quit" | void;

/** Each is given the rest of its line. */
export type Commands = Readonly<Record<string, (argument: string) => Outcome | Promise<Outcome>>>;

/** Reads answers from a terminal or a pipe. Lines that arrive early wait their turn. */
export class LineReader {
  private readonly readline: Interface = createInterface({ input: process.stdin, output: process.stdout });
  private readonly lines: AsyncIterator<string> = this.readline[Symbol.asyncIterator]();
  private closed = false;

  constructor() {
    this.readline.on("SIGINT", () => this.close()).on("close", () => (this.closed = true));
  }

  /** Undefined once the input has ended or been interrupted. */
  async ask(prompt: string): Promise<string | undefined> {
    if (!this.closed) {
      this.readline.setPrompt(prompt);
      this.readline.prompt();
    }
    const { done, value } = await this.lines.next();
    if (done || !process.stdin.isTTY) process.stdout.write("\n");
    return done ? undefined : value.trim();
  }

  /**
   * Asks until `answer` takes a line or a command moves the game on, and tells whether to carry on. A command
   * may be cut short; the first that fits is meant.
   */
  async converse(answer: (line: string) => boolean, commands: Commands, help: string): Promise<boolean> {
    for (;;) {
      const line = await this.ask("> ");
      if (line === undefined) return false;
      const [, typed = "", argument = ""] = /^([^\s?]*)\??\s*(.*)$/.exec(line)!;
      const name = typed && Object.keys(commands).find((each) => each.startsWith(typed.toLowerCase()));
      try {
        if (answer(line)) return true;
        const outcome = name ? await commands[name]!(argument) : print([help]);
        if (outcome) return outcome === "moved";
      } catch (error) {
        if (!(error instanceof InputError || error instanceof ContentError)) throw error;
        print([error.message]);
      }
    }
  }

  close(): void {
    this.readline.close();
  }
}
