import { describeBlock } from "../../../dsl/english/describe-effect.ts";
import { capitalised, spaced } from "../../../dsl/english/words.ts";
import type { Site } from "../../../dsl/fault.ts";
import type { Block, Branch, InstructionOf, Question, Variable } from "../../../dsl/model/program.ts";
import { withArticle } from "../../../dsl/model/types.ts";
import { compileAnswerers } from "../automa/compile-answer.ts";
import { withBoundary } from "../automa/look-ahead.ts";
import { Act } from "../run/act.ts";
import type { Guidance, Menu, MenuBranch } from "../run/menu.ts";
import { act, FINISH, setSlot } from "../run/operation.ts";
import { bind } from "./binding.ts";
import { constant, EMPTY_LIST, unwrittenList, type Code, type Step, type Text } from "./code.ts";
import { compileOptions } from "./compile-list.ts";
import { compileOffer, compilePossible } from "./compile-possible.ts";
import { compileTemplate, compileVariableText } from "./compile-text.ts";
import type { Exits, Flow } from "./flow.ts";
import type { Frame } from "./frame.ts";
import { either } from "./values.ts";

export interface MenuPlan {
  readonly question: Omit<Question, "visible">;
  readonly at: Site;
  readonly branches: readonly MenuBranch[];
  readonly defaultPrompt: Text;
  /** Where it goes when nothing is on offer. */
  readonly empty: Step;
  /** Where declining leads, if the player may. */
  readonly declined?: Step | undefined;
  /** With an `abort`, an automa that wants no option makes the attempt fail. */
  readonly exits?: Pick<Exits, "abort" | "boundary">;
  /** Makes it a question for the person at a companion, whoever acts. */
  readonly guidance?: Guidance;
}

export function compileMenu(
  { question, at, branches: own, defaultPrompt, empty, declined, exits, guidance }: MenuPlan,
  frame: Frame,
): Step {
  const { machine } = frame;
  const isMove = own.some(({ isAction }) => isAction);
  const declineLabel = own[0]?.id === "yes" ? "No" : isMove ? "Done" : "None";
  const branches = declined
    ? [...own, singleOption("no", constant(1), () => declineLabel, declined, frame)]
    : own;
  const width = branches.length;
  const asked: Variable = { name: "me", type: question.me.type };
  const binding = bind([[asked, frame.compile(question.me)]], at, frame);
  const answerers = guidance ? [] : compileAnswerers(question, own, width, frame);
  machine.hasAnswerers ||= answerers.some(Boolean);
  const prompt = question.prompt ? compileTemplate(question.prompt, frame) : defaultPrompt;
  const unanswered = declined ?? (question.ranking || exits?.abort ? empty : undefined);
  const menu: Menu = {
    number: machine.menus.length,
    branches,
    prompt,
    at,
    isMove,
    asksAlways: isMove || guidance !== undefined,
    fewest: declined ? 1 : 0,
    empty: declined ?? empty,
    open: FINISH,
    answerers,
    unanswered,
    boundary: exits?.boundary ?? -1,
    guidance,
    stackMap: frame.stackMap,
  };
  machine.menus.push(menu);
  const ask = frame.variable(asked).emit(act({ action: Act.Ask, detail: menu }, FINISH));
  const offers = branches.reduceRight(
    (rest, { offer }, n) => offer.emit(n === width - 1 ? rest : act({ action: Act.Offered, n }, rest)),
    ask,
  );
  return (menu.open = binding.fill(act({ action: Act.BeginMenu, n: width }, offers)));
}

export function singleOption(
  id: string,
  condition: Code,
  label: Text,
  enter: Step,
  frame: Frame,
  isAction = false,
): MenuBranch {
  const offer = either(
    condition,
    () => unwrittenList(1),
    () => EMPTY_LIST,
    frame,
  );
  return { id, offer, type: undefined, slot: frame.newSlot(), label, isAction, enter };
}

export function compileChoice(
  choice: InstructionOf<"choose" | "menu">,
  flow: Flow,
  declined: Step | undefined,
  frame: Frame,
): Step {
  const { question, at } = choice;
  const none = flow.abort ?? flow.next;
  if (choice.op === "menu") {
    const exits = withBoundary(flow, frame);
    const title = choice.branches.length === 1 ? capitalised(spaced(choice.branches[0]!.id)) : "Choose one";
    const branches = choice.branches.map((branch) =>
      frame.scoped(at, () => compileBranch(branch, question, exits, frame)),
    );
    return compileMenu(
      { question, at, branches, defaultPrompt: () => title, empty: none, declined, exits },
      frame,
    );
  }
  const { variable, offered: list = choice.list } = choice;
  const slot = frame.slotOf(variable);
  const label = compileVariableText(variable, at, frame);
  const branch: MenuBranch = {
    id: variable.name,
    offer: compileOptions(list, frame),
    type: variable.type,
    slot,
    label: (fp, sp) => capitalised(label(fp, sp)),
    isAction: false,
    enter: flow.next,
  };
  const empty = setSlot(slot, 0, none);
  const prompt = `Choose ${withArticle(spaced(variable.name))}`;
  return compileMenu(
    { question, at, branches: [branch], defaultPrompt: () => prompt, empty, declined, exits: flow },
    frame,
  );
}

/** Once a player has agreed to something, its failing later does not undo a `try` around it. */
export function compileOptional(
  { question, body, at }: { question: Question; body: Block; at: Site },
  outer: Exits,
  declined: Step,
  frame: Frame,
): Step {
  const exits = { ...outer, abort: undefined };
  if (body[0]?.op === "choose" || body[0]?.op === "menu") return frame.compileBlock(body, exits, declined);
  const words = compileEffectLabel(body, question, at, frame);
  const bounded = withBoundary(exits, frame);
  const yes = singleOption(
    "yes",
    compilePossible(body, frame),
    words,
    frame.compileBlock(body, bounded),
    frame,
  );
  return compileMenu(
    {
      question,
      at,
      branches: [yes],
      defaultPrompt: () => "Do you want to?",
      empty: declined,
      declined,
      exits: bounded,
    },
    frame,
  );
}

function compileBranch(branch: Branch, question: Question, flow: Flow, frame: Frame): MenuBranch {
  const { id } = branch;
  const offer = compileOffer(branch, question, frame);
  if (branch.sort === "effect") {
    const label = compileEffectLabel(branch.body, question, question.me.at, frame);
    return singleOption(
      id,
      (offer as { condition: Code }).condition,
      label,
      frame.compileBlock(branch.body, flow),
      frame,
    );
  }
  const { rule } = branch;
  const { label: template, each } = rule.action!;
  const title = capitalised(spaced(id));
  const picked = each && compileVariableText(each.variable, each.list.at, frame);
  const label: Text = template
    ? compileTemplate(template, frame)
    : (fp, sp) => (picked ? `${title}: ${picked(fp, sp)}` : title);
  const enter = frame.within({ eyes: frame.rulesEyes }, () =>
    frame.compileBlock(rule.body, { next: flow.next, stop: flow.next, rule: id }),
  );
  if ("condition" in offer) return singleOption(id, offer.condition, label, enter, frame, true);
  return {
    id,
    offer: offer.list,
    type: each!.variable.type,
    slot: offer.slot,
    label,
    isAction: true,
    enter,
  };
}

/** The effect in English, with the present values of the names in it. */
function compileEffectLabel(body: Block, { visible }: Question, at: Site, frame: Frame): Text {
  const values = new Map(visible.map((variable) => [variable, compileVariableText(variable, at, frame)]));
  return (fp, sp) => capitalised(describeBlock(body, (variable) => values.get(variable)?.(fp, sp)));
}
