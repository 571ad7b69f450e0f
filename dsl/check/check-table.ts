import { wholeOf, type Source } from "../fault.ts";
import type { TableSource } from "../model/automa.ts";
import type { Term } from "../model/program.ts";
import { describeType, FLAG, isSequence, kindsOf, NUMBER, TEXT, type Type } from "../model/types.ts";
import { checkText } from "./check-rule.ts";
import { coerce, coerceAlternatives } from "./coerce.ts";
import type { Scope } from "./scope.ts";

/** A table is a named expression: a chain of conditions on its keys. */
export function checkTable(keys: readonly Source[], table: TableSource, scope: Scope): Term {
  return lookUp(
    keys.map((key) => checkText(key, undefined, scope)),
    table,
    scope,
  );
}

function lookUp(keys: readonly Term[], table: TableSource, outer: Scope): Term {
  if ("cell" in table) return table.isWords ? wordsIn(table.cell) : checkText(table.cell, undefined, outer);
  const { rows, at } = table;
  const scope = outer.reading(at.source);
  const [key, ...rest] = keys;
  if (!key)
    return scope.fail("wrong-value", at.span, 'This is nested deeper than the table has keys in "by".');
  if (rows.length === 0) return scope.fail("wrong-value", at.span, "This must not be empty.");
  if (!scope.reach(rows.length, at.span)) return scope.unknown(at.span);
  const isList = rows[0]!.key === undefined;
  const subject = isList ? coerce(key, NUMBER, scope) : key;
  const bounds = rows.map((row, i): Term =>
    row.key ? checkText(row.key, key.type, scope) : { op: "constant", value: i + 1, type: NUMBER, at },
  );
  if (!isList) checkCoverage(key.type, bounds, scope);
  const values = rows.map((row) => lookUp(rest, row.value, outer));
  const { type, results } = coerceAlternatives(values, scope);
  // A list's last item repeats. A map has nothing for nothing, such as the level of a person.
  const empty: Term = isSequence(type)
    ? { op: "list", items: [], type, at }
    : { op: "constant", value: 0, type, at };
  return results.reduceRight(
    (whenFalse, whenTrue, i): Term => {
      const condition: Term = {
        op: "operator",
        name: isList ? "<=" : "=",
        args: [subject, bounds[i]!],
        type: FLAG,
        at,
      };
      return { op: "conditional", condition, whenTrue, whenFalse, type, at };
    },
    isList ? results.at(-1)! : empty,
  );
}

function wordsIn(cell: Source): Term {
  return { op: "text", value: cell.text.trim(), type: TEXT, at: wholeOf(cell) };
}

/** A map has no row that repeats, so it needs one for every member of its enum. */
function checkCoverage(type: Type, keys: readonly Term[], scope: Scope): void {
  const { span } = wholeOf(scope.source);
  if (type.is === "unknown" || keys.some((key) => key.type.is === "unknown")) return;
  if (type.is !== "thing")
    return void scope.fail(
      "wrong-type",
      span,
      `For ${describeType(type)}, write a list, whose first item is for 1.`,
    );
  const named = new Set(keys.map((key) => key.op === "entry" && key.entry));
  const missing = [...kindsOf(type)].flatMap(({ entries }) => entries).find((entry) => !named.has(entry));
  if (missing) scope.fail("missing-key", span, `This table has no row for "${missing.id}".`);
}
