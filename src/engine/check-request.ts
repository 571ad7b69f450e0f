// A host in plain JavaScript has no compiler to catch its slips.
import { nearestName } from "../../dsl/suggest-name.ts";
import { InputError } from "./input-error.ts";

export interface Shape {
  readonly wanted: string;
  readonly fits: (value: unknown) => boolean;
}

export const TEXT: Shape = { wanted: "a string", fits: (value) => typeof value === "string" };
export const TEXTS: Shape = {
  wanted: "a list of strings",
  fits: (value) => Array.isArray(value) && value.every(TEXT.fits),
};
export const LIST: Shape = { wanted: "a list", fits: Array.isArray };
export const FLAG: Shape = { wanted: "true or false", fits: (value) => typeof value === "boolean" };
export const WHOLE: Shape = { wanted: "a whole number", fits: Number.isSafeInteger };
export const FUNCTION: Shape = { wanted: "a function", fits: (value) => typeof value === "function" };
export const RECORD: Shape = { wanted: "an object", fits: (value) => sortOf(value) === "Object" };

export function atLeast(least: number): Shape {
  return {
    wanted: `a whole number from ${least}`,
    fits: (value) => WHOLE.fits(value) && (value as number) >= least,
  };
}

export function checkValue(what: string, value: unknown, shape: Shape): void {
  if (!shape.fits(value)) refuse(what, shape.wanted, value);
}

/** Each option may be left out. A host may keep other keys in the same object, unless one looks like a slip. */
export function checkOptions<Options extends object>(
  options: Options,
  shapes: Readonly<Partial<Record<keyof Options, Shape>>>,
): void {
  checkValue("The options", options, RECORD);
  for (const [key, value] of Object.entries(options)) {
    if (Object.hasOwn(shapes, key)) {
      if (value !== undefined) checkValue(`"${key}"`, value, shapes[key as keyof Options]!);
      continue;
    }
    const meant = nearestName(key, Object.keys(shapes));
    if (meant && !(meant in options))
      throw new InputError(`There is no option called "${key}". Did you mean "${meant}"?`);
  }
}

export function refuse(what: string, wanted: string, value: unknown): never {
  throw new InputError(`${what} must be ${wanted}, not ${shown(value)}.`);
}

/** A host's value in a message. JSON would turn NaN into null, and throw on a bigint. */
export function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (typeof value === "bigint") return `${value}n`;
  if (Object(value) !== value) return String(value);
  if (Array.isArray(value))
    return `[${value
      .slice(0, 3)
      .map((item) => (Array.isArray(item) ? "[…]" : shown(item)))
      .join(", ")}${value.length > 3 ? ", …" : ""}]`;
  return RECORD.fits(value) ? RECORD.wanted : `a ${sortOf(value)}`;
}

function sortOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}
