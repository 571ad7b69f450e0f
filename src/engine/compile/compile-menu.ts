import { describeBlock } from "../../../dsl/english/describe-effect.ts";
import { capitalised, spaced } from "../../../dsl/english/words.ts";
import type { Site } from "../../../dsl/fault.ts";
import type { Block, Branch, InstructionOf, Question } from "../../../dsl/model/program.ts";
import { withArticle } from "../../../dsl/model/types.ts";
import { compileAnswerers } from "../automa/compile-answer.ts";
import { withBoundary } from "../automa/look-ahead.ts";
import { HALT } from "../run/machine.ts";
import type { Guidance, Menu, MenuBranch } from "../run/menu.ts";
import { CHOOSER, FRAME, MENU, OPTION_COUNT, OPTIONS, TOP } from "../state/registers.ts";
import { comparisonOf, constant, type Code, type Step, type Text } from "./code.ts";
import { compileOptions } from "./compile-list.ts";
import { compileOffer, compilePossible } from "./compile-possible.ts";
import { compileTemplate, compileVariableText } from "./compile-text.ts";
import type { Frame } from "./frame.ts";
import type { Exits, Flow } from "./flow.ts";
import { Test } from "./operand.ts";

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
  const { s, machine } = frame;
  const isMove = own.some(({ isAction }) => isAction);
  const declineLabel = own[0]?.id === "yes" ? "No" : isMove ? "Done" : "None";
  const branches = declined
    ? [...own, singleOption("no", constant(1), () => declineLabel, declined, frame)]
    : own;
  const offers = branches.map(({ offer }) => offer);
  const [firstOffer] = offers;
  const width = offers.length;
  const [fewest, none] = declined ? [1, declined] : [0, empty];
  const chooser = frame.operand(frame.compile(question.me));
  const answerers = guidance ? [] : compileAnswerers(question, own, width, frame);
  const isAnswered = answerers.some(Boolean);
  machine.hasAnswerers ||= isAnswered;
  // A lone option is taken at once, unless a list might refuse it.
  const asksAlways = isMove || guidance !== undefined;
  const firstPlayer = frame.table.players[0]!.index;
  const open: Step = (fp, sp) => {
    let end = sp + width;
    if (width === 1) s[sp] = end = firstOffer!(fp, end);
    else for (let i = 0; i < width; i++) s[sp + i] = end = offers[i]!(fp, end);
    const count = end - sp - width;
    if (count === fewest) return none(fp, sp);
    const player = chooser.get(fp, end);
    if (count === 1 && !asksAlways && !(isAnswered && answerers[player - firstPlayer]))
      return machine.enter(menu, fp, sp, 0, player);
    s[MENU] = number;
    s[CHOOSER] = player;
    s[OPTION_COUNT] = count;
    s[FRAME] = fp;
    s[OPTIONS] = sp;
    s[TOP] = end;
    return HALT;
  };
  const prompt = question.prompt ? compileTemplate(question.prompt, frame) : defaultPrompt;
  const unanswered = declined ?? (question.ranking || exits?.abort ? empty : undefined);
  const menu: Menu = {
    branches,
    prompt,
    at,
    isMove,
    open,
    answerers,
    unanswered,
    boundary: exits?.boundary ?? -1,
    guidance,
    stackMap: frame.stackMap,
  };
  const number = machine.menus.push(menu) - 1;
  return open;
}

export function singleOption(
  id: string,
  condition: Code,
  label: Text,
  enter: Step,
  frame: Frame,
  isAction = false,
): MenuBranch {
  const [{ constant: fixed }, test] = [condition, new Test(comparisonOf(condition), frame.s)];
  const offer: Step = fixed === undefined ? (fp, sp) => sp + test.get(fp, sp) : (_, sp) => sp + fixed;
  return { id, offer, type: undefined, slot: frame.newSlot(), label, isAction, enter };
}

export function compileChoice(
  choice: InstructionOf<"choose" | "menu">,
  flow: Flow,
  declined: Step | undefined,
  frame: Frame,
): Step {
  const { s } = frame;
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
    offer: compileOptions(list, frame).run,
    type: variable.type,
    slot,
    label: (fp, sp) => capitalised(label(fp, sp)),
    isAction: false,
    enter: flow.next,
  };
  const empty: Step = (fp, sp) => ((s[fp + slot] = 0), none(fp, sp));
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
    offer: offer.list.run,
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
