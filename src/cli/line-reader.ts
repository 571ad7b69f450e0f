import { createInterface, type Interface } from "node:readline";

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

  close(): void {
    this.readline.close();
  }
}
