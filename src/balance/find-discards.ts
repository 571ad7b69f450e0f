import type { Site } from "../../dsl/fault.ts";
import type { Block, Instruction, Term, Variable } from "../../dsl/model/program.ts";
import type { Field } from "../../dsl/model/vocabulary.ts";
import type { Table } from "../engine/state/table.ts";

/** These lead out of the checked form of one rule. */
const LINKS = new Set(["at", "type", "rule", "lists", "entry", "fields", "kinds", "option", "visible"]);

/** The places where a player chooses a card only to throw it away. */
export function findDiscards({ rules, effects, kinds }: Table): Set<Site> {
  const { verbs, automas } = rules.vocabulary;
  const refills = new Set(
    kinds.flatMap(({ fields }) => [...fields.values()].map(({ zone }) => zone?.refillsFrom)),
  );
  const isPile = (field: Field): boolean =>
    refills.has(field) || field.zone?.seenBy === "nobody" || /discard/.test(field.id);
  const leadsToPile = (term: Term, piles: readonly Variable[]): boolean =>
    term.op === "field" ? term.fields.some(isPile) : piles.some((pile) => mentions(term, pile));

  /** `piles` are the parameters that were given a pile. */
  const throwsAway = (step: Instruction, card: Variable, piles: readonly Variable[]): boolean => {
    if (step.op === "builtin" && ["move", "put", "remove"].includes(step.name))
      return mentions(step.args[0], card) && (!step.args[1] || leadsToPile(step.args[1], piles));
    if (step.op !== "call") return false;
    const given = (fits: (term: Term) => boolean): Variable[] =>
      step.rule.parameters.filter((_, i) => fits(step.args[i]!)).map(({ variable }) => variable);
    const [inner] = given((term) => mentions(term, card));
    if (!inner) return false;
    const innerPiles = given((term) => leadsToPile(term, piles));
    const steps = stepsOf(step.rule.body).filter((each) => mentions(each, inner));
    return (
      !steps.some((each) => isVerb(each, "do")) && steps.some((each) => throwsAway(each, inner, innerPiles))
    );
  };

  const sites = new Set<Site>();
  const cardEffects = [...rules.vocabulary.cards.values()].flatMap(({ values }) => [...values.values()]);
  const roots = [
    rules.setup,
    rules.play,
    ...effects,
    ...verbs.values(),
    ...automas.map(({ setup }) => setup),
  ];
  for (const rule of new Set([
    ...roots,
    ...cardEffects,
    ...automas.flatMap(({ overrides }) => [...overrides.values()]),
  ])) {
    const steps = typeof rule === "object" && "body" in rule ? stepsOf(rule.body) : [];
    for (const choice of steps) {
      if (choice.op !== "choose") continue;
      const uses = steps.filter((step) => !isVerb(step, "say") && mentions(step, choice.variable));
      if (uses.length > 0 && uses.every((step) => throwsAway(step, choice.variable, [])))
        sites.add(choice.at);
    }
  }
  return sites;
}

function isVerb(step: Instruction, name: string): boolean {
  return step.op === "builtin" && step.name === name;
}

/** The instructions that hold no others, in order. */
function stepsOf(block: Block): Instruction[] {
  return block.flatMap((step) => {
    if (step.op === "menu")
      return step.branches.flatMap((branch) => ("body" in branch ? stepsOf(branch.body) : []));
    if (step.op === "procedure") return step.procedure.steps.flatMap(({ body }) => stepsOf(body));
    return "body" in step ? stepsOf([...step.body, ...("otherwise" in step ? step.otherwise : [])]) : step;
  });
}

function mentions(part: unknown, variable: Variable): boolean {
  if (typeof part !== "object" || part === null) return false;
  if ("op" in part && part.op === "variable")
    return (part as Term & { variable: Variable }).variable === variable;
  return Object.entries(part).some(([key, inner]) => !LINKS.has(key) && mentions(inner, variable));
}
