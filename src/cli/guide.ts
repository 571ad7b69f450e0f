import { InputError, type Companion, type ListView, type Prompt } from "../index.ts";
import { drawArea, drawChoices, drawNews } from "./draw-table.ts";
import { choiceCalled, findChoice } from "./find-choice.ts";
import { LineReader, type Commands, type Outcome } from "./line-reader.ts";
import type { SaveKeeper } from "./save-keeper.ts";
import { print, wrap, type Line } from "./terminal.ts";

const HELP = "At any time: back, state, set COUNTER VALUE, redraw, physical, lists, log, save [FILE], quit.";

/** Runs a companion in the terminal until the person leaves. */
export async function guide(keeper: SaveKeeper<Companion>): Promise<void> {
  const companion = keeper.kept;
  const { name, level, game } = companion;
  const about = game.automas.find((automa) => automa.name === name)?.description;
  print([
    [["bold", name], `${level ? ` (${level})` : ""} for ${game.name}`],
    ...(about ? wrap([about], 0) : []),
    HELP,
  ]);
  const reader = new LineReader();
  try {
    for (let going = true; going;) {
      await keeper.autosave();
      const { prompt } = companion;
      print(["", ...drawPrompt(prompt, companion)]);
      const answer = (line: string): boolean => {
        const id = answerIn(line.toLowerCase(), prompt);
        if (id !== undefined) companion.answer(id);
        return id !== undefined;
      };
      going = await reader.converse(answer, commandsOf(keeper), `${howToAnswer(prompt)} ${HELP}`);
    }
  } finally {
    reader.close();
    await keeper.keepUnsaved();
  }
}

/** Where a number is asked for, a number is the answer itself; elsewhere it is a place in the list. */
function answerIn(line: string, prompt: Prompt): string | undefined {
  const { sort, choices } = prompt;
  if (sort === "done") return ["", "done", "y", "yes", "1"].includes(line) ? "done" : undefined;
  if (sort === "yes or no") return ["yes", "no"].find((word) => line !== "" && word.startsWith(line));
  if (line === "" && (choices.length === 1 || sort === "draw")) return choices[0]!.id;
  return (isNumeric(prompt) ? choiceCalled : findChoice)(line, choices)?.id;
}

/** A count, or the roll of a die. */
function isNumeric({ sort, choices }: Prompt): boolean {
  return (
    sort === "number" || (sort === "draw" && choices.slice(1).every(({ label }) => /^-?\d+$/.test(label)))
  );
}

function howToAnswer(prompt: Prompt): string {
  const { sort, choices } = prompt;
  if (sort === "done") return "Press Enter when it is done.";
  if (sort === "yes or no") return "Type y or n.";
  if (!isNumeric(prompt)) return `Choose 1 to ${choices.length}.`;
  const range = `Type a number from ${choices[sort === "draw" ? 1 : 0]!.label} to ${choices.at(-1)!.label}`;
  return sort === "draw" ? `${range}, or press Enter to leave it to the app.` : `${range}.`;
}

function drawPrompt(prompt: Prompt, companion: Companion): Line[] {
  const { sort, notes, instruction, question, lists, choices } = prompt;
  const isListed = sort !== "done" && sort !== "yes or no" && !isNumeric(prompt);
  return [
    ...drawNews(notes),
    ...(sort === "menu" ? drawArea(companion.state) : []),
    ...(instruction ? instruction.split("\n").flatMap((line) => wrap([line], 0)) : []),
    ...lists.flatMap(drawList),
    ...(isListed
      ? drawChoices(question, choices)
      : wrap(
          [
            ["bold", question && `${question} `],
            ["dim", howToAnswer(prompt)],
          ],
          0,
        )),
  ];
}

function drawList({ name, criteria }: ListView): Line[] {
  return [
    [["yellow", `  ${name}`]],
    ...criteria.flatMap((criterion, i) => wrap([`    ${i + 1}. ${criterion}`], 7)),
  ];
}

function commandsOf(keeper: SaveKeeper<Companion>): Commands {
  const companion = keeper.kept;
  const show = (lines: readonly Line[]): void => print(lines);
  const orElse = (moved: boolean, message: string): Outcome => (moved ? "moved" : show([message]));
  const back = (): Outcome => orElse(companion.back(), "There is nothing to take back.");
  return {
    back,
    undo: back,
    state: () => show(drawArea(companion.state)),
    set(argument) {
      const [, field, value] = /^(.+?)(?:\s*=\s*|\s+to\s+|\s+)(\S+)$/.exec(argument) ?? [];
      if (!field) throw new InputError("Write: set COUNTER VALUE");
      companion.correct(field, value!);
      print(drawArea(companion.state));
      return "moved";
    },
    redraw: () => orElse(companion.redraw(), "The app has drawn nothing yet."),
    physical() {
      companion.physicalDraws = !companion.physicalDraws;
      print([
        companion.physicalDraws
          ? "You will be asked what comes up on real cards and dice."
          : "The app will draw and roll.",
      ]);
      return "moved";
    },
    lists: () => show(companion.lists.flatMap(drawList)),
    log: () => show(companion.log),
    save: (file) => keeper.saveAs(file),
    quit: () => "quit",
    exit: () => "quit",
  };
}
