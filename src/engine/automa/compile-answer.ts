import { canRank } from "../../../dsl/check/check-priority.ts";
import type { Automa } from "../../../dsl/model/automa.ts";
import type { Question, Term } from "../../../dsl/model/program.ts";
import type { Code } from "../compile/code.ts";
import type { Frame } from "../compile/frame.ts";
import type { Answerer, MenuBranch } from "../run/menu.ts";
import { indexIn } from "../state/lists.ts";
import { ACTOR, CHOOSER, OPTIONS, TOP } from "../state/registers.ts";
import { compilePicker, NOBODY } from "./compile-ranking.ts";

/** What an answerer gives when it wants none of the options. */
export const NO_OPTION = -1;

/** Who answers a menu in place of each seat: the list after its `by`, or the seat's automa. */
export function compileAnswerers(
  question: Omit<Question, "visible">,
  branches: readonly MenuBranch[],
  width: number,
  frame: Frame,
): (Answerer | undefined)[] {
  const { automas } = frame.table.seating;
  if (question.ranking) {
    const top = (): number => frame.s[TOP]!;
    const byList = new AnswerCompiler(branches, width, frame.compile(question.me), top, frame).byList(
      question.ranking,
    );
    return automas.map(() => byList);
  }
  const answerers = new Map(
    automas.map((automa) => [
      automa,
      automa && compileWhenAsked(automa, question.purpose, branches, width, frame),
    ]),
  );
  return automas.map((automa) => answerers.get(automa));
}

/** An automa's answer needs no names from the rule that asks, so it has a frame of its own, compiled on first use. */
function compileWhenAsked(
  automa: Automa,
  purpose: string | undefined,
  branches: readonly MenuBranch[],
  width: number,
  asker: Frame,
): Answerer {
  const { s, machine } = asker;
  let answer: Answerer | undefined;
  return () => {
    const fp = s[TOP]!;
    if (!answer) {
      const frame = asker.another(fp);
      const free = (): number => machine.within(s[TOP]! + frame.size, machine.menu!.at);
      answer = new AnswerCompiler(branches, width, frame.slotCode(ACTOR, true), free, frame).byAutoma(
        automa,
        purpose,
      );
    }
    s[fp + ACTOR] = s[CHOOSER]!;
    return answer(fp);
  };
}

class AnswerCompiler {
  /** The menu's own, without the one for declining. */
  private readonly branches: readonly MenuBranch[];
  private readonly width: number;
  private readonly me: Code;
  /** Where the free stack begins. */
  private readonly free: () => number;
  private readonly frame: Frame;

  constructor(branches: readonly MenuBranch[], width: number, me: Code, free: () => number, frame: Frame) {
    this.branches = branches;
    this.width = width;
    this.me = me;
    this.free = free;
    this.frame = frame;
  }

  byAutoma(automa: Automa, purpose: string | undefined): Answerer {
    const { branches } = this;
    const answer = purpose === undefined ? undefined : automa.answers.get(purpose);
    const inOrder = (indexes: readonly number[]): Answerer =>
      firstOf(indexes.map((index) => this.withinBranch(index, automa, purpose)));
    const all = branches.map((_, index) => index);
    if (!answer) return inOrder(all);
    if ("order" in answer) {
      const wanted = answer.order.includes("no")
        ? answer.order.slice(0, answer.order.indexOf("no"))
        : answer.order;
      return inOrder(wanted.flatMap((id) => all.filter((index) => branches[index]!.id === id)));
    }
    const term = answer.rule.value!;
    this.frame.define(answer.rule.me, this.me);
    if (term.type.is === "flag") return this.provided(term, inOrder(all));
    return branches.some(({ type }) => canRank(term, type)) ? this.byList(term) : inOrder(all);
  }

  /** A list among a kind goes through the branches that offer that kind; one among none ranks all options at once. */
  byList(list: Term): Answerer {
    if (list.op === "priority" && !list.rule.subject)
      return this.acrossOptions(list, 0, this.branches.length - 1);
    return firstOf(
      this.branches.flatMap(({ type }, index) => (canRank(list, type) ? this.amongMembers(list, index) : [])),
    );
  }

  /** An action's own id is a purpose too: whether to take it, or which of its members. */
  private withinBranch(index: number, automa: Automa, purpose: string | undefined): Answerer {
    const { id, isAction, type } = this.branches[index]!;
    const first: Answerer = () =>
      this.start(index) < this.start(index + 1) ? this.start(index) - this.start(0) : NO_OPTION;
    const answer = isAction && id !== purpose ? automa.answers.get(id) : undefined;
    if (!answer || "order" in answer) return first;
    const term = answer.rule.value!;
    this.frame.define(answer.rule.me, this.me);
    if (term.type.is === "flag") return this.provided(term, first);
    if (term.op === "priority" && !term.rule.subject) return this.acrossOptions(term, index, index);
    return canRank(term, type) ? this.amongMembers(term, index) : first;
  }

  private provided(condition: Term, answerer: Answerer): Answerer {
    const { frame } = this;
    const holds = frame.within({ eyes: this.me }, () => frame.compile(condition)).run;
    return (fp) => (holds(fp, this.free()) !== 0 ? answerer(fp) : NO_OPTION);
  }

  private amongMembers(list: Term, index: number): Answerer {
    const { frame, me } = this;
    const { s, machine } = frame;
    const { type } = this.branches[index]!;
    const optionOf = (member: number): number =>
      indexIn(s, this.start(index), this.start(index + 1), member) - this.start(0);
    const pick = compilePicker(list, type, { me, traced: true, optionOf }, frame);
    return (fp) => {
      const [from, to] = [this.start(index), this.start(index + 1)];
      if (from === to) return NO_OPTION;
      machine.recorder?.consider(type, s.subarray(from, to));
      const member = pick(fp, from, to, this.free());
      return member === NOBODY ? NO_OPTION : optionOf(member);
    };
  }

  private acrossOptions(list: Term, first: number, last: number): Answerer {
    const { frame, me } = this;
    const { s, machine } = frame;
    const pick = compilePicker(list, undefined, { me, traced: true, optionOf: (option) => option }, frame);
    return (fp) => {
      const from = this.free();
      let to = from;
      for (let at = this.start(first); at < this.start(last + 1); at++) s[to++] = at - this.start(0);
      if (from === to) return NO_OPTION;
      machine.recorder?.consider(undefined, s.subarray(from, to));
      const option = pick(fp, from, to, to);
      return option === NOBODY ? NO_OPTION : option;
    };
  }

  /** Where a branch's options begin in the waiting menu. */
  private start(index: number): number {
    const { s } = this.frame;
    return index === 0 ? s[OPTIONS]! + this.width : s[s[OPTIONS]! + index - 1]!;
  }
}

function firstOf(answerers: readonly Answerer[]): Answerer {
  if (answerers.length === 1) return answerers[0]!;
  return (fp) => {
    for (const answerer of answerers) {
      const option = answerer(fp);
      if (option !== NO_OPTION) return option;
    }
    return NO_OPTION;
  };
}
