import { parametersOf, VERBS } from "../model/builtins.ts";
import type { Block, Branch, Instruction, InstructionOf, Term, TermOf } from "../model/program.ts";
import { withArticle } from "../model/types.ts";
import { partsOf, valueOf, type Entry, type Rule } from "../model/vocabulary.ts";
import { eachOf } from "../terms.ts";
import { describeBuiltin, describeTerm, describeWording, type Known } from "./describe-term.ts";
import { describeTrigger } from "./describe-trigger.ts";
import { withinLimits } from "./within-limits.ts";
import { capitalised, listed, spaced, titleOf } from "./words.ts";

const NOTHING_KNOWN: Known = () => undefined;

/** A card's whole rules text, with a line for each part that has any, numbered where there are several. */
export function describeEntry(entry: Entry): string {
  const parts = partsOf(entry)
    .map(describeOwnText)
    .map((text, i, all) => (text && all.length > 1 ? `${i + 1}: ${text}` : text));
  return entry.text ?? [describeOwnText(entry), ...parts].filter(Boolean).join("\n");
}

/** The author's text, or else that of the entry's effects. */
export function describeOwnText(entry: Entry): string {
  if (entry.text !== undefined) return entry.text;
  const fields = [...entry.kind.fields.values()].filter(
    ({ type, shown, holds }) => type.is === "effect" && shown && holds !== "trigger",
  );
  const isSeveral = fields.filter(({ holds }) => !holds).length > 1;
  const lines = fields.flatMap((field) => {
    const text = describeEffect((valueOf(entry, field) as Rule | undefined)?.body ?? []);
    if (!text || !field.holds) return text && isSeveral ? `${capitalised(field.name)}: ${text}` : text || [];
    // All of a modifier holds at once.
    const standing = text
      .replaceAll(", then ", " and ")
      .replaceAll(/\. Then,? (.)/g, (_, first: string) => `. ${first.toUpperCase()}`);
    return field.worksAnywhere ? standing : `While in play: ${standing}`;
  });
  return [entry.trigger && describeTrigger(entry.trigger), lines.join("\n")].filter(Boolean).join(" ");
}

/** An effect as whole sentences. */
export function describeEffect(block: Block, known: Known = NOTHING_KNOWN): string {
  return withinLimits(() =>
    sentencesOf(block, known, true)
      .map((sentence) => `${capitalised(sentence)}.`)
      .join(" "),
  );
}

/** An effect as one clause, with no capital and no full stop. */
export function describeBlock(block: Block, known: Known): string {
  return withinLimits(() => {
    const sentences = sentencesOf(block, known);
    // Parentheses keep what follows a condition from reading as part of it.
    return sentences.length > 1 ? `(${sentences.join("; ")})` : (sentences[0] ?? "do nothing");
  });
}

/** A clause that governs the words after it ends its sentence, so that its reach is plain. */
function sentencesOf(block: Block, known: Known, standsAlone = false): string[] {
  const sentences: string[] = [];
  let [open, follows] = [false, false];
  for (let i = 0; i < block.length; i++) {
    const picking = describePicking(block[i]!, block[i + 1], known);
    const instruction = block[picking === undefined ? i : ++i]!;
    const words =
      instruction.op === "require"
        ? `only if ${describeTerm(instruction.condition, known)}: ${describeBlock(block.slice(i + 1), known)}`
        : (picking ?? describeInstruction(instruction, known));
    if (words === "") continue;
    if (open && !(standsAlone && words.startsWith("if ")))
      sentences[sentences.length - 1] += `, then ${words}`;
    else sentences.push(follows ? `then${words.startsWith("if ") ? "," : ""} ${words}` : words);
    if (instruction.op === "require") break;
    // As on a printed card, a target is chosen in a sentence of its own.
    follows = !(standsAlone && (instruction.op === "choose" || instruction.op === "roll"));
    open = follows && !("body" in instruction) && instruction.op !== "menu";
  }
  return sentences;
}

/** Stands for a pick while a verb is worded, to count how often its wording names that. */
const PICK = "\0";

/** `discard one of my hand` is a choice and then a verb, written as one and so worded as one. */
function describePicking(
  choice: Instruction,
  verb: Instruction | undefined,
  known: Known,
): string | undefined {
  if (choice.op !== "choose" || choice.question.ranking || (verb?.op !== "call" && verb?.op !== "builtin"))
    return undefined;
  if (verb.at.source !== choice.at.source || verb.at.span.start >= choice.at.span.start) return undefined;
  const parts = describeInstruction(verb, (name) => (name === choice.variable ? PICK : known(name))).split(
    PICK,
  );
  return parts.length === 2 ? parts.join(`one of ${describeTerm(choice.list, known)}`) : undefined;
}

function describeInstruction(instruction: Instruction, known: Known): string {
  const otherwise = (block: Block): string =>
    block.length > 0 ? `; otherwise ${describeBlock(block, known)}` : "";
  switch (instruction.op) {
    case "builtin":
      return describeVerb(instruction, known) + describeDuration(instruction, known);
    case "call":
      return describeCall(instruction, known);
    case "let":
      return `call ${describeTerm(instruction.value, known)} the ${spaced(instruction.variable.name)}`;
    case "require":
    case "procedure":
      return "";
    case "stop":
      return "stop";
    case "group":
      return describeBlock(instruction.body, known);
    case "if": {
      if (instruction.otherwise.length === 0 && instruction.body.every(isSilent)) return "";
      const condition = describeTerm(instruction.condition, known);
      return `if ${condition}, ${describeBlock(instruction.body, known)}${otherwise(instruction.otherwise)}`;
    }
    case "try":
      return `if possible, ${describeBlock(instruction.body, known)}${otherwise(instruction.otherwise)}`;
    case "may":
      return `${describeOptional(instruction.body, known)}${otherwise(instruction.otherwise)}`;
    case "for": {
      const { variable, list, secretly } = instruction;
      const isZone = variable.name !== "me" && list.op === "contents";
      const [members, body] = [
        describeTerm(isZone ? list.zone : list, known),
        describeBlock(instruction.body, known),
      ];
      if (variable.name !== "me")
        return `for each ${spaced(variable.name)} ${isZone ? "in" : "among"} ${members}, ${body}`;
      const who = list.op === "list" && list.items.length === 1 ? members : `each of ${members}`;
      return `${who} does this${secretly ? " in secret" : ""}: ${who === "you" ? body : ofAnother(body)}`;
    }
    case "repeat":
      return describeRepeat(instruction, known);
    case "choose":
    case "roll": {
      const { op, variable, list } = instruction;
      const ranking = op === "choose" && instruction.question.ranking;
      const picked = withArticle(spaced(variable.name)) + (op === "roll" ? " at random" : "");
      const from = describeTerm(list.op === "contents" ? list.zone : list, known);
      return `choose ${picked} from ${from}${ranking ? ` by ${describeTerm(ranking, known)}` : ""}`;
    }
    case "menu": {
      const options = instruction.branches.map((branch) => describeBranch(branch, known));
      if (options.length < 2) return options[0] ?? "";
      return options.some((option) => /,| and /.test(option))
        ? `either ${options.join("; or ")}`
        : listed(options, "or");
    }
  }
}

function isSilent(instruction: Instruction): boolean {
  if (instruction.op === "call") return instruction.rule.wording?.every((piece) => piece === "") ?? false;
  return instruction.op === "builtin" && VERBS[instruction.name].wording === "";
}

function describeVerb({ name, args }: InstructionOf<"builtin">, known: Known): string {
  const [place, value] = args as [Term, Term];
  if (name === "set" && value.type.is === "flag" && place.op !== "variable")
    return describeMarking(place, value, known);
  const words = describeBuiltin(VERBS[name], args, known);
  if (name !== "deal") return words;
  const count = describeTerm(args[0]!, known);
  return words.replace(`deal ${count}`, () => `deal ${cardsNumbering(count)}`);
}

function cardsNumbering(count: string): string {
  return count === "1" ? "1 card" : /^\d+$/.test(count) ? `${count} cards` : `cards equal to ${count}`;
}

/** Setting a flag. */
function describeMarking(place: Term, value: Term, known: Known): string {
  const { of, fields } = eachOf(place) as TermOf<"field">;
  const owner = describeTerm(place.op === "map" ? place.source : of, known);
  const state = fields[0]!.name.replace(/^has /, "having ").replace(/^is /, "");
  const isCleared = value.op === "constant" && value.value === 0;
  const mark = `mark ${owner === "you" ? "yourself" : owner} as ${isCleared ? "not " : ""}${state}`;
  return value.op === "constant" ? mark : `${mark} exactly if ${describeTerm(value, known)}`;
}

function describeDuration({ name, args }: InstructionOf<"builtin">, known: Known): string {
  const until = args[parametersOf(VERBS[name]).findIndex(({ preposition }) => preposition === "until")];
  return until ? ` until ${describeTerm(until, known)}` : "";
}

/** Within `as PLAYER`, "you" is that player, who is not the card's reader. */
function ofAnother(words: string): string {
  const theirs: Readonly<Record<string, string>> = {
    you: "they",
    your: "their",
    yours: "theirs",
    yourself: "themselves",
  };
  return words
    .replaceAll(/\b(to|from|by|of|for|against|after|with|is|is not|gives?) you\b/g, "$1 them")
    .replaceAll(/\byou(?:rself|rs|r)?\b/g, (word) => theirs[word]!);
}

/** What is paid first is what the player may decline; the rest follows from it. */
function describeOptional(body: Block, known: Known): string {
  const [first, ...rest] = body;
  if (rest.length === 0 || first?.op !== "builtin" || (first.name !== "pay" && first.name !== "convert"))
    return `you may ${describeBlock(body, known)}`;
  return `you may ${describeInstruction(first, known)} to ${describeBlock(rest, known)}`;
}

function describeBranch(branch: Branch, known: Known): string {
  if (branch.sort === "effect") return describeBlock(branch.body, known);
  return branch.rule.wording ? describeWording(branch.rule, [], known) : spaced(branch.id);
}

function describeCall({ rule, args }: InstructionOf<"call">, known: Known): string {
  if (rule.wording) return describeWording(rule, args, known);
  const words = rule.parameters.flatMap(({ preposition, default: fallback }, i) =>
    args[i] === fallback ? [] : [...(preposition ? [preposition] : []), describeTerm(args[i]!, known)],
  );
  if (!rule.sources.procedure) return [spaced(rule.id), ...words].join(" ");
  return `follow “${titleOf(rule)}”${words.length > 0 ? ` (${words.join(" ")})` : ""}`;
}

function describeRepeat({ times, condition, question, body }: InstructionOf<"repeat">, known: Known): string {
  const count = times && describeTerm(times, known);
  const often =
    count === "1"
      ? "once"
      : count === "2"
        ? "twice"
        : count && (/^\d+$/.test(count) ? `${count} times` : `as many times as ${count}`);
  const effect = question ? describeOptional(body, known) : describeBlock(body, known);
  if (often) return `${question ? "up to " : ""}${often}, ${effect}`;
  if (condition?.op === "operator" && condition.name === "not")
    return `until ${describeTerm(condition.args[0]!, known)}, ${effect}`;
  if (condition) return `while ${describeTerm(condition, known)}, ${effect}`;
  return `${question ? "any number of times" : "again and again"}, ${effect}`;
}
