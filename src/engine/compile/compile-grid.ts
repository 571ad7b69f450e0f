import { MAX_INTEGER, MIN_INTEGER } from "../../../dsl/limits.ts";
import type { Term, TermOf } from "../../../dsl/model/program.ts";
import { pushChain } from "../state/zones.ts";
import { constant, made, owning, type Code, type Run } from "./code.ts";
import { readColumn } from "./compile-field.ts";
import { rangeOver } from "./compile-filter.ts";
import type { Frame } from "./frame.ts";

type Call = TermOf<"function">;

/** The address of the column that gives the next cell in a direction. */
function compileLink(direction: Term, frame: Frame): Code {
  return readColumn(constant(frame.machine.geometry.linkOf), frame.compile(direction), false, frame);
}

function step({ args }: Call, frame: Frame): Code {
  return readColumn(compileLink(args[1]!, frame), frame.compile(args[0]!), false, frame);
}

function ray({ args }: Call, frame: Frame): Code {
  const { s } = frame;
  const [cell, link] = [frame.compile(args[0]!), compileLink(args[1]!, frame)];
  const [start, fixed, linkAt] = [cell.run, link.constant, link.run];
  return made((fp, sp) => pushChain(s, start(fp, sp), fixed ?? linkAt(fp, sp), sp), cell, link);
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

function distance({ args }: Call, frame: Frame): Code {
  const { s, table } = frame;
  const [a, b] = args.map((cell) => frame.compile(cell)) as [Code, Code];
  const [columns, rows] = [table.column("column").address, table.column("row").address];
  const between: Run = (fp, sp) => {
    const [from, to] = [a.run(fp, sp), b.run(fp, sp)];
    if (from === 0 || to === 0) return 0;
    return Math.max(
      Math.abs(s[columns + from]! - s[columns + to]!),
      Math.abs(s[rows + from]! - s[rows + to]!),
    );
  };
  return made(between, a, b);
}

function longestLine({ args, at }: Call, frame: Frame): Code {
  const { s, machine } = frame;
  const [cell, test] = [frame.compile(args[0]!), args[1] as TermOf<"test">];
  const slot = frame.declare(test.subject, true);
  const condition = frame.compile(test.condition);
  const range = rangeOver(slot, condition);
  const links = Int32Array.from(machine.geometry.links);
  const axes = links.length / 2;
  const [centreAt, passes, columnAt, boundAt] = [
    cell.run,
    condition.run,
    range?.column.run,
    range?.bound.run,
  ];
  const [fixedColumn, hasLow, hasHigh, inside] = [
    range?.column.constant,
    range?.relation !== "<=",
    range?.relation !== ">=",
    !range?.negated,
  ];
  const longest: Run = (fp, sp) => {
    const centre = (s[fp + slot] = centreAt(fp, sp));
    if (centre === 0 || passes(fp, sp) === 0) return 0;
    const column = fixedColumn ?? columnAt?.(fp, sp) ?? 0;
    const limit = boundAt?.(fp, sp) ?? 0;
    const low = hasLow ? limit : MIN_INTEGER;
    const high = hasHigh ? limit : MAX_INTEGER;
    const memory = s;
    let best = 0;
    for (let axis = 0; axis < axes; axis++) {
      let length = 1;
      for (let side = axis; side < links.length; side += axes) {
        const link = links[side]!;
        for (let next = memory[link + centre]!; next !== 0; next = memory[link + next]!, length++) {
          if (column === 0) {
            memory[fp + slot] = next;
            machine.spend(1, at);
            if (passes(fp, sp) === 0) break;
          } else if ((memory[column + next]! >= low && memory[column + next]! <= high) !== inside) break;
        }
      }
      best = Math.max(best, length);
    }
    return best;
  };
  return owning([slot], made(longest, cell, condition));
}

export const GRID_CODE = { step, ray, neighbours, distance, longest_line: longestLine };
