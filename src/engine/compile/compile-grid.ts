import type { Term, TermOf } from "../../../dsl/model/program.ts";
import { DEGREE, type Geometry } from "../state/geometry.ts";
import { constant, made, owning, type Code, type Run } from "./code.ts";
import { compileChain } from "./compile-filter.ts";
import type { Frame } from "./frame.ts";
import { ColumnTest, inWindow } from "./sieve.ts";
import { readColumn } from "./values.ts";

type Call = TermOf<"function">;

/** The address of the column that gives the next cell in a direction. */
function compileLink(direction: Term, frame: Frame): Code {
  return readColumn(constant(frame.machine.geometry.linkOf), frame.compile(direction), false, frame);
}

function step({ args }: Call, frame: Frame): Code {
  return readColumn(compileLink(args[1]!, frame), frame.compile(args[0]!), false, frame);
}

function ray({ args, at }: Call, frame: Frame): Code {
  return compileChain(frame.compile(args[0]!), compileLink(args[1]!, frame), at, frame);
}

function neighbours({ args }: Call, frame: Frame): Code {
  const { s, machine } = frame;
  const cell = frame.compile(args[0]!);
  const [{ run }, { links }] = [cell, machine.geometry];
  return made((fp, sp) => {
    const centre = run(fp, sp);
    for (const link of links) if ((s[sp] = s[link + centre]!) !== 0) sp++;
    return sp;
  }, cell);
}

/** A function of up to four single values, which the geometry works out. */
function measuring(
  measure: (geometry: Geometry, a: number, b: number, c: number, d: number) => number,
): (call: Call, frame: Frame) => Code {
  return ({ args }, frame) => {
    const { geometry } = frame.machine;
    const codes = args.map((argument) => frame.compile(argument));
    const [a, b, c, d] = [0, 1, 2, 3].map((i) => frame.operand(codes[i] ?? constant(0)));
    return made(
      (fp, sp) => measure(geometry, a!.get(fp, sp), b!.get(fp, sp), c!.get(fp, sp), d!.get(fp, sp)),
      ...codes,
    );
  };
}

function longestLine({ args, at }: Call, frame: Frame): Code {
  const { s, machine, table } = frame;
  const [cell, test] = [frame.compile(args[0]!), args[1] as TermOf<"test">];
  const slot = frame.declare(test.subject, true);
  const condition = frame.compile(test.condition);
  const { links } = machine.geometry;
  const [firstLink, stride, axes] = [links[0]!, links[1]! - links[0]!, links.length / 2];
  const centreAt = frame.operand(cell);
  // Any other condition is first written out as a column on the stack, for the cells in line.
  const writeOut: Run = (fp, sp) => {
    const [centre, free] = [s[fp + slot]!, machine.within(sp + table.things.length, at)];
    for (const link of links)
      for (let next = centre; next !== 0; next = s[link + next]!) {
        machine.spend(1, at);
        s[fp + slot] = next;
        if ((s[sp + next] = condition.run(fp, free)) === 0) break;
      }
    return sp;
  };
  const plain = ColumnTest.of(condition, slot, frame);
  const line = plain && plain.hop < 0 ? plain : ColumnTest.nonZero(made(writeOut), frame);
  const longest: Run = (fp, sp) => {
    const centre = (s[fp + slot] = centreAt.get(fp, sp));
    const bound = line.bound.get(fp, sp);
    const column = line.column.get(fp, sp);
    const low = line.low(bound);
    const width = line.width(bound);
    const outside = line.flip;
    const memory = s;
    if (centre === 0 || inWindow(memory[column + centre]!, low, width) === outside) return 0;
    let best = 0;
    for (let axis = 0, link = firstLink; axis < axes; axis++, link += stride) {
      const length =
        reach(memory, centre, link, column, low, width, outside) +
        reach(memory, centre, link + axes * stride, column, low, width, outside);
      best = Math.max(best, length);
    }
    return best + 1;
  };
  return owning([slot], made(longest, cell, condition));
}

/** How many cells in a row beyond `cell` pass a test on a column. */
function reach(
  s: Int32Array,
  cell: number,
  link: number,
  column: number,
  low: number,
  width: number,
  outside: number,
): number {
  let count = 0;
  for (
    let next = s[(link + cell) | 0]!;
    (+(next !== 0) & (inWindow(s[(column + next) | 0]!, low, width) ^ outside)) !== 0;
    next = s[(link + next) | 0]!
  )
    count++;
  return count;
}

export const GRID_CODE = {
  step,
  ray,
  neighbours,
  longest_line: longestLine,
  distance: measuring((geometry, from, to) => geometry.distance(from, to)),
  turned: measuring((geometry, direction, turns) => geometry.turned(direction, turns)),
  turns_between: measuring((geometry, from, to) => geometry.turnsBetween(from, to)),
  offset: measuring((geometry, cell, heading, ahead, aside) => geometry.offset(cell, heading, ahead, aside)),
  bearing: measuring((geometry, cell, heading, target) =>
    Math.floor(geometry.bearing(cell, heading, target) / DEGREE),
  ),
  in_cone: measuring(
    (geometry, cell, heading, target, degrees) => +geometry.isInCone(cell, heading, target, degrees),
  ),
  aim: measuring((geometry, cell, heading, target, degrees) => geometry.aim(cell, heading, target, degrees)),
};
