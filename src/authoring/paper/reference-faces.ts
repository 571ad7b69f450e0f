import { describeConjuncts } from "../../../dsl/english/describe-condition.ts";
import { describeCriterion } from "../../../dsl/english/describe-criterion.ts";
import { describeEffect } from "../../../dsl/english/describe-effect.ts";
import { describeSaying } from "../../../dsl/english/describe-saying.ts";
import { describeTerm, type Known } from "../../../dsl/english/describe-term.ts";
import { capitalised, listed, spaced, titleOf } from "../../../dsl/english/words.ts";
import type { Answer, Automa, Criterion, Procedure, ProcedureStep } from "../../../dsl/model/automa.ts";
import type { Block, Term } from "../../../dsl/model/program.ts";
import type { Rule, Vocabulary } from "../../../dsl/model/vocabulary.ts";
import { heading, type Face, type Paragraph } from "./face.ts";
import { describeTerms } from "./reference-terms.ts";
import { isForApp, rulesUsed } from "./rules-used.ts";

/** In a step, "it" is the automa. In a list that is the candidate. */
const IN_A_STEP: Known = ({ name }) => (name === "me" ? "it" : undefined);
const IN_A_LIST: Known = ({ name }) => (name === "me" ? "the automa" : undefined);

/** All that a person needs to run an automa, given at each of its levels, without the app. */
export function automaFaces(levels: readonly Automa[], { gameName }: Vocabulary): Face[] {
  const [automa] = levels as [Automa];
  const rules = rulesOf(levels);
  const procedures = rules.filter(({ sources }) => sources.procedure);
  // A step names another procedure by its title, so that one's heading must hold it.
  const called = new Set(
    rulesUsed(
      procedures.map(({ body }) => body),
      () => false,
    ),
  );
  const labels = new Map(
    automa.guide.map(({ procedure, label }) => [
      procedure,
      called.has(procedure) && label !== titleOf(procedure) ? `${label} (“${titleOf(procedure)}”)` : label,
    ]),
  );
  const lists = rules.filter(isListed);
  const names = (automa.level?.kind.entries ?? [])
    .filter((entry) => levels.some(({ level }) => level === entry))
    .map((entry) => (entry === automa.level ? `${entry.name} (the usual one)` : entry.name));
  const about: Paragraph[] = [
    { text: automa.description.trim() },
    ...(names.length > 1 ? [{ lead: "Levels:", text: `${listed(names)}.` }] : []),
    ...(automa.setup && isForApp(automa.setup.body)
      ? [{ lead: "Setup:", text: describeActs(automa.setup.body) }]
      : []),
  ];
  const choices = [...automa.answers].map(([purpose, answer]) => ({
    lead: `${capitalised(spaced(purpose))}:`,
    text: describeAnswer(answer),
    style: "detail" as const,
  }));
  const steps = procedures.map((rule) => describeProcedure(rule, labels.get(rule)));
  const parts: [string, Paragraph[][]][] = [
    ["Steps", [about, ...steps, ...describeTerms(procedures, steps, automa, IN_A_STEP)]],
    [
      "Priority lists",
      [choices.length > 0 ? [heading("Its choices"), ...choices] : [], ...lists.map(describeList)],
    ],
  ];
  return parts.flatMap(([subtitle, sections]) => referenceFace(automa.name, subtitle, sections, gameName));
}

/** The lists that belong to no automa. */
export function gameListFaces({ priorities, automas, gameName }: Vocabulary): Face[] {
  const owned = new Set(rulesOf(automas));
  const lists = [...priorities.values()].filter((list) => isListed(list) && !owned.has(list));
  return referenceFace(gameName, "Priority lists", lists.map(describeList), gameName);
}

function referenceFace(title: string, subtitle: string, sections: Paragraph[][], footer: string): Face[] {
  const isEmpty = sections.every((section) => section.every(({ text }) => text === ""));
  return isEmpty ? [] : [{ title, subtitle, sections, stats: [], footer }];
}

function rulesOf(automas: readonly Automa[]): Rule[] {
  const own = automas.map(({ guide, setup, overrides, answers }) => [
    guide,
    setup,
    [...overrides.values()],
    [...answers.values()],
  ]);
  return rulesUsed(own, () => true);
}

function isListed({ ranking, isUnlisted }: Rule): boolean {
  return ranking !== undefined && !isUnlisted;
}

function describeProcedure(rule: Rule, label: string | undefined): Paragraph[] {
  const { firstPossible, start, steps, fallback } = (rule.body[0] as { procedure: Procedure }).procedure;
  const from = start ? `, going round from this step: ${describeTerm(start, IN_A_STEP)}` : "";
  return [
    heading(label ?? titleOf(rule)),
    ...(firstPossible && steps.length > 1
      ? [{ text: `It does the first that it can${from}.`, style: "detail" as const }]
      : []),
    ...steps.flatMap((step, i) => describeStep(step, steps.length > 1 || fallback ? `${i + 1}` : undefined)),
    ...(fallback ? describeStep(fallback, "–", "Otherwise:") : []),
  ];
}

function describeStep(step: ProcedureStep, marker: string | undefined, opening = ""): Paragraph[] {
  const { instruction, question, body, afterwards, lists, variable } = step;
  const isWorded = instruction !== undefined || question !== undefined;
  const conditions = step.conditions.filter((condition) => !isWorded || isForApp(condition));
  const sentences = [
    !isWorded || isForApp(body) ? describeActs(body) : "",
    instruction ? describeSaying(instruction, IN_A_STEP) : "",
    question && (afterwards.length > 0 || !instruction) ? describeSaying(question, IN_A_STEP) : "",
    question && afterwards.length > 0 && variable.type.is === "flag" ? "If so:" : "",
    describeActs(afterwards),
  ];
  const text = sentences.filter(Boolean).join(" ");
  const paragraph = {
    marker,
    lead: `${opening} ${describeConditions(conditions, IN_A_STEP)}`,
    text: text || "Nothing.",
  };
  if (lists.length === 0) return [paragraph];
  const note = `${lists.length > 1 ? "Lists" : "List"}: ${lists.map(titleOf).join("; ")}.`;
  return [paragraph, { text: note, style: marker ? "note" : "detail" }];
}

/** An effect, with the steps of a plain verb in place of its name where they are the app's work. */
function describeActs(block: Block): string {
  const opened = block.flatMap((act) => {
    const isPlain =
      act.op === "call" && !act.rule.wording && !act.rule.sources.procedure && act.args.length === 0;
    return isPlain && act.rule.overrides.length === 0 && isForApp(act) ? act.rule.body : act;
  });
  return describeEffect(opened, IN_A_STEP);
}

function describeConditions(conditions: readonly Term[], known: Known): string {
  return conditions.length > 0 ? `If ${describeConjuncts(conditions, known)}:` : "";
}

function describeAnswer(answer: Answer): string {
  if ("order" in answer) return `${answer.order.map(spaced).join(", or else ")}.`;
  const value = answer.rule.value!;
  if (value.op === "priority") return `by “${titleOf(value.rule)}”.`;
  if (value.op === "constant") return value.value ? "always." : "never.";
  return `${value.type.is === "flag" ? "if" : "by"} ${describeTerm(value, IN_A_STEP)}.`;
}

function describeList(list: Rule): Paragraph[] {
  const criteria = list.ranking!.criteria.flatMap(function opened(criterion): Criterion[] {
    const { test, words } = criterion;
    const used = test.sort === "use" && test.list.op === "priority" ? test.list.rule : undefined;
    return used?.isUnlisted && !words ? used.ranking!.criteria.flatMap(opened) : [criterion];
  });
  const lines = criteria.map((criterion, i): Paragraph => {
    const conditions: Term[] = [];
    let { test } = criterion;
    for (; test.sort === "if" && list.parameters.length === 0 && isForApp(test.condition); test = test.test)
      conditions.push(test.condition);
    const text = criterion.words ?? capitalised(describeCriterion(test, IN_A_LIST));
    return { marker: `${i + 1}`, lead: describeConditions(conditions, IN_A_LIST), text };
  });
  return [heading(titleOf(list)), ...lines];
}
