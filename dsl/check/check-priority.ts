import { PLACES } from "../english/words.ts";
import { wholeOf, type Span } from "../fault.ts";
import type { Criterion, CriterionSource, CriterionTest, Ranking } from "../model/automa.ts";
import type { Term } from "../model/program.ts";
import {
  describeType,
  FLAG,
  isWithin,
  kindsOf,
  listOf,
  NUMBER,
  overlaps,
  PRIORITY,
  TEXT,
} from "../model/types.ts";
import type { Type } from "../model/types.ts";
import type { Rule } from "../model/vocabulary.ts";
import { suggestWord } from "../suggest-word.ts";
import { parseCriterion, parseExpression } from "../syntax/parse.ts";
import type * as syntax from "../syntax/tree.ts";
import { checkRuleArguments } from "./check-call.ts";
import { checkExpression, expect } from "./check-expression.ts";
import { mismatch } from "./coerce.ts";
import type { Scope } from "./scope.ts";

const EXTREMES = PLACES.flatMap((place) => [`${place}highest`, `${place}lowest`]);
/** The words that open a criterion, each with what it keeps. */
const KEEPS: ReadonlyMap<string, string> = new Map([
  ["only", "those who meet a condition, which may leave nobody"],
  ["prefer", "those who meet a condition, or all if nobody does"],
  ["avoid", "those who do not meet a condition, or all if everybody does"],
  ...EXTREMES.map((words) => [words, `those with the ${words} value of a number`] as const),
  ["alphabetically by", "the first by a text, ignoring case, accents and punctuation"],
  ["scan", 'the first key at or after a start, wrapping round: "scan KEY from START"'],
  ["never into", "only those whose choice would not make a condition true"],
  ["use", "what another list leaves"],
  ["at random", "one, by chance"],
]);
const OPENINGS = [...KEEPS.keys()];
const docOf = (opening: string): string => `Keeps ${KEEPS.get(opening)}.`;

/** Checks the criteria of the scope's rule. Its `then` is one more, which uses another list. */
export function checkRanking(sources: readonly CriterionSource[], outer: Scope): Ranking {
  const { rule } = outer;
  const criteria: Criterion[] = [];
  const ranking = (rule.ranking = { criteria, looksAhead: false, isRandom: false });
  for (const { rule: written, words } of sources) {
    const source = written ?? words!;
    const scope = outer.reading(source);
    const parsed = written && parseCriterion(written, scope.checking.report);
    const test = written ? parsed && checkCriterion(parsed, scope) : { sort: "words" as const };
    if (test)
      criteria.push({
        rule: oneLine(source.text),
        words: words && oneLine(words.text),
        test,
        at: wholeOf(source),
      });
  }
  const { chained } = rule.sources;
  const list = chained && parseExpression(chained, outer.checking.report);
  if (list)
    criteria.push({
      rule: `use ${oneLine(chained.text)}`,
      words: undefined,
      test: checkUse(list, outer.reading(chained)),
      at: wholeOf(chained),
    });
  return ranking;
}

function oneLine(text: string): string {
  return text.trim().replaceAll(/\s+/g, " ");
}

/** A priority list by its name, with any arguments, or one that a card's field holds. */
export function checkPriority(expression: syntax.Expression, scope: Scope): Term {
  const { priorities } = scope.vocabulary;
  const { span } = expression;
  if (expression.form !== "name" && expression.form !== "call") return expect(expression, PRIORITY, scope);
  const { name } = expression;
  const rule = priorities.get(name.text);
  scope.want(name, () => ({ sort: "names", among: priorities }));
  if (!rule && (scope.find(name.text) || scope.vocabulary.expressions.has(name.text)))
    return expect(expression, PRIORITY, scope);
  if (!rule) return scope.failToFind("priority list", name, priorities.keys());
  const passed = expression.form === "call" ? expression.args.map((value) => ({ value })) : [];
  const call = checkRuleArguments(rule, name, passed, "function", scope);
  return call ? scope.term(span, PRIORITY, { op: "priority", rule, ...call }) : scope.unknown(span);
}

export const NOT_NAMEABLE = "Only a list among things, with no parameters, can be kept in a field or a name.";

/** A list that is kept in a field or a name, which is then all that there is to it. */
export function isNameable({ parameters, subject }: Rule): boolean {
  return parameters.length === 0 && subject?.type.is === "thing";
}

/** Whether a list can rank candidates of a type; `undefined` stands for plain options. */
export function canRank(list: Term, candidates: Type | undefined): boolean {
  if (list.type.is === "unknown" || candidates?.is === "unknown") return true;
  if (list.op !== "priority") return candidates?.is === "thing";
  const among = list.rule.subject?.type;
  return (
    !among ||
    among.is === "unknown" ||
    (among.is === candidates?.is && overlaps(kindsOf(among), kindsOf(candidates)))
  );
}

export function refuseRanking(list: Term, candidates: Type | undefined, scope: Scope): void {
  const among = list.op === "priority" ? describeType(list.rule.subject!.type) : "a thing";
  scope.fail(
    "wrong-type",
    list.at.span,
    `This list picks ${among}, but here the choice is ${candidates ? describeType(candidates) : "between plain options"}.`,
  );
}

function checkCriterion(criterion: syntax.Criterion, scope: Scope): CriterionTest | undefined {
  if (criterion.form === "ranking")
    return scope.descend(criterion.span, () => checkRankingForm(criterion, scope));
  if (criterion.form === "if") {
    const condition = expect(criterion.condition, FLAG, scope.without("it"));
    const test = checkCriterion(criterion.criterion, scope);
    return test && { sort: "if", condition, test };
  }
  const [preferred, fallback] = [
    checkCriterion(criterion.preferred, scope),
    checkCriterion(criterion.fallback, scope),
  ];
  return preferred && fallback && { sort: "otherwise", preferred, fallback };
}

function checkRankingForm(
  criterion: Extract<syntax.Criterion, { form: "ranking" }>,
  scope: Scope,
): CriterionTest | undefined {
  const { opening, values, start, order, span } = criterion;
  const words = opening.text;
  const refuse = (at: Span, message: string, hint?: string): undefined =>
    void scope.fail("syntax", at, message, hint);
  scope.want(opening, () => ({ sort: "names", among: OPENINGS.map((each) => [each, docOf(each)]) }));
  if (OPENINGS.includes(words)) scope.mention(opening, docOf(words));
  else {
    const hint = suggestWord(
      words,
      OPENINGS.map((each) => each.replace(" ", "_")),
    )?.replaceAll("_", " ");
    return refuse(
      opening.span,
      `A criterion does not start with "${words}".`,
      `${hint} For one in plain words, write "words: …".`,
    );
  }
  const [value] = values;
  const surplus = words === "at random" ? value : ["only", "prefer"].includes(words) ? undefined : values[1];
  const stray = surplus ?? (words === "scan" ? undefined : (start ?? order));
  if (stray) return refuse(stray.span, `This is more than "${words}" takes.`);
  if (words === "at random") {
    scope.rule.ranking!.isRandom = true;
    return { sort: "random" };
  }
  if (!value) return refuse(opening.span, `Expected a value after "${words}".`);
  const flag = (name: "not" | "or", ...args: Term[]): Term =>
    scope.term(span, FLAG, { op: "operator", name, args });
  switch (words) {
    case "only":
    case "prefer":
      return values
        .map((category): CriterionTest => ({
          sort: "filter",
          condition: expect(category, FLAG, scope),
          strict: words === "only",
        }))
        .reduceRight((fallback, preferred) => ({ sort: "otherwise", preferred, fallback }));
    case "avoid":
      return { sort: "filter", condition: flag("not", expect(value, FLAG, scope)), strict: false };
    case "never into": {
      const now = expect(value, FLAG, scope);
      scope.rule.ranking!.looksAhead = true;
      const later = scope.term(span, FLAG, { op: "function", name: "after", args: [now] });
      return { sort: "filter", condition: flag("or", now, flag("not", later)), strict: true };
    }
    case "alphabetically by":
      return { sort: "alphabetical", key: expect(value, TEXT, scope) };
    case "use":
      return checkUse(value, scope);
    case "scan": {
      if (!start) return refuse(span, 'A scan needs its start: "scan VALUE from START".');
      const key = checkExpression(value, scope);
      if (key.type.is !== "number" && key.type.is !== "thing") mismatch(key, "a number or a thing", scope);
      const outside = scope.without("it");
      return {
        sort: "scan",
        key,
        start: expect(start, key.type, outside),
        order: order && expect(order, listOf(key.type), outside),
      };
    }
    default: {
      const place = Math.floor(EXTREMES.indexOf(words) / 2) + 1;
      return {
        sort: "extreme",
        key: expect(value, NUMBER, scope),
        highest: words.endsWith("highest"),
        place,
      };
    }
  }
}

function checkUse(expression: syntax.Expression, scope: Scope): CriterionTest {
  const list = checkPriority(expression, scope.without("it"));
  const own = scope.rule.subject?.type;
  if (list.op === "priority") {
    const among = list.rule.subject?.type;
    const fits =
      canRank(list, own) &&
      (!own ||
        !among ||
        own.is === "unknown" ||
        among.is === "unknown" ||
        isWithin(kindsOf(own), kindsOf(among)));
    if (!fits) refuseRanking(list, own, scope);
    scope.rule.ranking!.looksAhead ||= list.rule.ranking?.looksAhead ?? false;
    scope.rule.ranking!.isRandom ||= list.rule.ranking?.isRandom ?? false;
  } else if (list.type.is !== "unknown")
    scope.fail("wrong-type", expression.span, "A list carries on only with another that it names outright.");
  return { sort: "use", list };
}
