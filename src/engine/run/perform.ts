import { copyDown, indexIn, tidy, valueAt } from "../state/lists.ts";
import { OPTIONS } from "../state/registers.ts";
import { pushChain } from "../state/zones.ts";
import { Act } from "./act.ts";
import type { Machine } from "./machine.ts";
import { Offset, type Operation } from "./operation.ts";

/** Follows operations until one finishes, and gives its value. */
export type Perform = (first: Operation, fp: number, sp: number) => number;

/**
 * A closure, because V8 treats what a function's only closure holds as constants: while a thread has one
 * machine, the memory's address and size are written into the code. `| 0` keeps the variables unboxed.
 */
export function performerFor(machine: Machine): Perform {
  const { s, marks, payments } = machine;
  const { sift, siftChain } = machine.sifter;
  const perform: Perform = (first, frame, top) => {
    let fp = frame | 0;
    let sp = top | 0;
    let value = 0;
    for (let op = first; ;) {
      const last = value;
      const { offset, column } = op;
      if (offset >= 0) value = s[((fp & op.mask) + offset) | 0]! | 0;
      else if (offset === Offset.Operand) value = ((sp & op.mask) + op.operand) | 0;
      if (column >= 0) value = valueAt(s, column, value, op.hop) | 0;
      switch (op.action) {
        case Act.None:
          break;
        case Act.Finish:
          return value;
        case Act.Store:
          s[(fp + op.n) | 0] = value;
          break;
        case Act.Pass:
          s[(sp + op.n) | 0] = value;
          break;
        case Act.Put:
          s[op.n] = value;
          break;
        case Act.Write:
          if (last !== 0) s[(last + op.n) | 0] = value;
          break;
        case Act.WriteTo:
          if (value !== 0) s[(value + op.n) | 0] = last;
          break;
        case Act.Compare:
          value = (+(last > value) - +(last < value)) | 0;
          break;
        case Act.Add:
          value = machine.checked(last + value, op.at) | 0;
          break;
        case Act.Subtract:
          value = machine.checked(last - value, op.at) | 0;
          break;
        case Act.SubtractFrom:
          value = machine.checked(value - last, op.at) | 0;
          break;
        case Act.Multiply:
          value = machine.checked(last * value, op.at) | 0;
          break;
        case Act.Min:
          value = Math.min(last, value) | 0;
          break;
        case Act.Max:
          value = Math.max(last, value) | 0;
          break;
        case Act.Index:
          value = s[(last + value) | 0]! | 0;
          break;
        case Act.Recall:
          value = op.detail.valueFor(value, fp, sp) | 0;
          break;
        case Act.Seen:
          value = machine.ifSeen(last, value) | 0;
          break;
        case Act.SeenOnTrial:
          value = machine.ifSeen(value, machine.trying) | 0;
          break;
        case Act.Shortfall:
          value = +(payments.shortfall(last, value + 1, value + 1 + s[value]!) > 0) | 0;
          break;
        case Act.Among:
          machine.spend(s[value]! >> 4, op.at);
          value = +(indexIn(s, value + 1, value + 1 + s[value]!, last) >= 0) | 0;
          break;
        case Act.Call:
          // Called directly, a small game's only such closure would be inlined, and crowd out what matters more.
          value = Reflect.apply(op.detail, undefined, [fp, sp, value]) | 0;
          break;
        case Act.Enter:
          value = perform(op.detail, sp, machine.within((sp + op.n) | 0, op.at)) | 0;
          break;
        case Act.EnterList: {
          const start = machine.within((sp + op.n) | 0, op.at);
          value = copyDown(s, start, perform(op.detail, sp, start), sp) | 0;
          break;
        }
        case Act.Append:
          value = perform(op.detail, fp, value) | 0;
          break;
        case Act.Length:
          value = (value - sp) | 0;
          break;
        case Act.First:
          value = value > sp ? s[sp]! | 0 : 0;
          break;
        case Act.Last:
          value = value > sp ? s[(value - 1) | 0]! | 0 : 0;
          break;
        case Act.Single:
          s[sp] = value;
          value = (sp + +(value !== 0)) | 0;
          break;
        case Act.Close:
          value = sp;
          sp = (sp - op.n) | 0;
          break;
        case Act.PushStored:
          machine.pushed(sp + s[value]!, sp, op.at);
          value = copyDown(s, value + 1, value + 1 + s[value]!, sp) | 0;
          break;
        case Act.PushChain:
          value = machine.pushed(pushChain(s, value, op.n, sp), sp, op.at) | 0;
          break;
        case Act.Tidy:
          value = tidy(s, marks, sp, value) | 0;
          break;
        case Act.Sift:
          value = sift(op.detail, fp, sp, value, sp) | 0;
          break;
        case Act.SiftStored:
          machine.within(sp + s[value]!, op.detail.at);
          value = sift(op.detail, fp, value + 1, value + 1 + s[value]!, sp) | 0;
          break;
        case Act.SiftChain:
          value = value === 0 ? sp : siftChain(op.detail, fp, value, sp) | 0;
          break;
        case Act.KeepList:
          s[(sp - 1) | 0] = value - sp;
          s[(fp + op.n) | 0] = sp - 1;
          sp = machine.within(value, op.at) | 0;
          break;
        case Act.ReleaseList: {
          const start = s[(fp + op.n) | 0]! | 0;
          value = copyDown(s, sp, value, start) | 0;
          sp = start;
          break;
        }
        case Act.Release:
          sp = s[(fp + op.n) | 0]! | 0;
          break;
        case Act.Shift:
          sp = (sp + op.n) | 0;
          break;
        case Act.Spend:
          machine.spend(op.n, op.at);
          break;
        case Act.Round:
        case Act.CountDown:
        case Act.NextMember: {
          if (--machine.fuel < 0) machine.overrun(op.detail);
          const slots = (fp + op.n) | 0;
          sp = s[slots]! | 0;
          if (op.action === Act.CountDown) value = --s[(slots + 1) | 0]! | 0;
          if (op.action !== Act.NextMember) break;
          const place = s[(slots + 1) | 0]!;
          value = +(place !== s[(slots + 2) | 0]) | 0;
          if (value === 0) break;
          s[(slots + 1) | 0] = place + 1;
          s[(slots + 3) | 0] = s[place]!;
          break;
        }
        case Act.BeginPushed:
          s[(fp + op.n + 1) | 0] = sp;
          s[(fp + op.n) | 0] = s[(fp + op.n + 2) | 0] = value;
          break;
        case Act.BeginStored:
          s[(fp + op.n) | 0] = sp;
          s[(fp + op.n + 1) | 0] = value + 1;
          s[(fp + op.n + 2) | 0] = value + 1 + s[value]!;
          break;
        case Act.BeginMenu:
          s[OPTIONS] = sp;
          sp = (sp + op.n) | 0;
          break;
        case Act.Offered:
          sp = s[(s[OPTIONS]! + op.n) | 0] = value;
          break;
        case Act.Ask:
          op = machine.ask(op.detail, fp, last, value);
          sp = s[OPTIONS]! | 0;
          continue;
        case Act.Trying:
          value = machine.trying | 0;
          break;
        case Act.AtBoundary:
          value = +(machine.boundary === op.n) | 0;
          break;
        case Act.Do:
          op.detail(fp, sp, value);
          break;
        case Act.Tell:
          if (machine.recorder !== undefined) op.detail(fp, sp);
          break;
        case Act.Leap:
          op = op.detail(fp, sp);
          fp = machine.fp | 0;
          sp = machine.sp | 0;
          continue;
      }
      op = value >= op.low && value <= op.high ? op.inside : op.outside;
    }
  };
  return perform;
}
