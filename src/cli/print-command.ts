import { InvalidArgumentError, type Command } from "commander";
import type { CardSize, Paper } from "../authoring/paper/index.ts";
import { loadGame } from "../node.ts";
import { gameCommand, kindsOption, loadOptions, readCount, readRepeated, type GameFlags } from "./options.ts";
import { counted, print, printJson } from "./terminal.ts";
import { checkReplaceable, writeWhole } from "./write-whole.ts";

interface PrintFlags extends GameFlags {
  readonly out: string;
  readonly paper: Paper;
  readonly size: CardSize;
  readonly card?: string[];
  readonly kind?: string[];
  readonly deck?: string[];
  readonly automa?: string[];
  readonly changed?: boolean;
  readonly players?: number;
  readonly once?: boolean;
}

export function addPrintCommand(program: Command): void {
  gameCommand(program, "print", "lay out a game's cards and its automas' reference cards for a printer")
    .requiredOption("--out <file.html>", "the page to write", readPage)
    .option("--paper <a4|letter>", "the paper's size", oneOf("a4", "letter"), "a4")
    .option("--size <poker|half>", "the cards' size", oneOf("poker", "half"), "poker")
    .option("--card <id>", "only this card; repeatable", readRepeated)
    .addOption(kindsOption())
    .option("--deck <deck>", "only this deck's cards; repeatable", readRepeated)
    .option("--automa <id>", "only this automa's reference cards; repeatable", readRepeated)
    .option("--changed", "only what the mods add or change")
    .option("--players <count>", "how many sets of each player's own cards", readCount)
    .option("--once", "one of each card, whatever its copies")
    .option("--json", "print the result as JSON")
    .action(async (location: string, flags: PrintFlags) => {
      const { printGame } = await import("../authoring/paper/print-game.ts");
      const { isPrintout } = await import("../authoring/paper/draw-sheets.ts");
      const { out, kind: kinds, deck: decks, automa: automas } = flags;
      await checkReplaceable(out, "a page of cards", isPrintout);
      const game = await loadGame(location, loadOptions(flags));
      const { html, cards, sheets } = printGame(game, { ...flags, cards: flags.card, kinds, decks, automas });
      await writeWhole(out, html);
      if (flags.json) return printJson({ file: out, cards, sheets });
      print([
        `Wrote ${out}: ${counted(cards, "card")} on ${counted(sheets, "sheet")}.`,
        "Open it in a browser, and print it at 100%.",
      ]);
    });
}

function oneOf(...choices: string[]): (text: string) => string {
  return (text) => {
    if (!choices.includes(text.toLowerCase()))
      throw new InvalidArgumentError(`Write ${choices.join(" or ")}.`);
    return text.toLowerCase();
  };
}

function readPage(file: string): string {
  if (!/\.html?$/i.test(file))
    throw new InvalidArgumentError("Its name must end in .html. For a PDF, print the page from a browser.");
  return file;
}
