import crc32 from "crc-32";
import { commonFolder } from "../pipeline/common-folder.ts";
import { exceedsBytes, inMegabytes, MAX_SAVE_BYTES } from "../pipeline/limits.ts";
import type { Files } from "../pipeline/merge/merge-files.ts";
import type { Sources } from "../pipeline/rules.ts";
import { checkValue, RECORD, TEXT, TEXTS } from "./check-request.ts";
import { InputError } from "./input-error.ts";

const FORMAT = "cogwright-save";
const VERSION = 1;

/** A match is its rules, seed and choices. The memory's layout is free to change, so it is never saved. */
export interface Save {
  readonly rules: Sources;
  readonly seats: readonly string[];
  /** Ids by seat, in a game where players bring decks. */
  readonly decks?: readonly string[] | undefined;
  readonly seed: number;
  readonly choices: readonly string[];
  /** Present in a companion's save, whose choices are answers and corrections. */
  readonly companion?: { readonly physicalDraws: boolean } | undefined;
}

/** The rules are most of a save, and the same after every choice. */
const writtenRules = new WeakMap<Sources, { readonly json: string; readonly checksum: number }>();

export function writeSave(save: Save): string {
  const { rules, seats, decks, seed, choices, companion } = save;
  if (!writtenRules.has(rules)) {
    const { files, mods, options } = rules;
    const kept = { files: withoutFolder(files), mods: mods.map(withoutFolder), options };
    writtenRules.set(rules, { json: JSON.stringify(kept), checksum: checksumOfRules(kept) });
  }
  const written = writtenRules.get(rules)!;
  const checksum = checksumOf(save, written.checksum);
  const head = JSON.stringify({
    format: FORMAT,
    version: VERSION,
    checksum,
    seats,
    decks,
    seed,
    companion,
    choices,
  });
  return `${head.slice(0, -1)},"rules":${written.json}}`;
}

/** Of the values, not the text, so that laying a save out differently does no harm. It finds accidents, not fraud. */
function checksumOf({ seats, decks, seed, companion, choices }: Save, ofRules: number): string {
  return (
    crc32.str(JSON.stringify([seats, decks, seed, companion?.physicalDraws, choices]), ofRules) >>> 0
  ).toString(16);
}

function checksumOfRules({ files, mods, options }: Sources): number {
  const sorted = [files, ...mods, options].map((map) =>
    Object.entries(map).sort(([a], [b]) => (a < b ? -1 : 1)),
  );
  return crc32.str(JSON.stringify(sorted));
}

/** Saves are passed around, and where a game lies on its player's disk is nobody's business. */
function withoutFolder(files: Files): Files {
  const paths = Object.keys(files).sort();
  const folder = commonFolder(paths);
  return Object.fromEntries(paths.map((path) => [path.slice(folder.length), files[path]!]));
}

export function readSave(text: string): Save {
  checkValue("A save", text, TEXT);
  if (exceedsBytes([text], MAX_SAVE_BYTES))
    throw new InputError(`A save may hold at most ${inMegabytes(MAX_SAVE_BYTES)}.`);
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw new InputError("This is not a Cogwright save, or it is cut short: it is not valid JSON.");
  }
  if (!isRecord(data) || data.format !== FORMAT) throw new InputError("This is not a Cogwright save.");
  const { version, rules, seats, decks, seed, choices, companion } = data;
  if (typeof version === "number" && version > VERSION)
    throw new InputError(
      `This save has format version ${version}, and this Cogwright reads up to ${VERSION}. Update Cogwright.`,
    );
  const checks = {
    version: version === VERSION,
    rules:
      isRecord(rules) &&
      isFiles(rules.files) &&
      Array.isArray(rules.mods) &&
      rules.mods.every(isFiles) &&
      isRecord(rules.options),
    seats: TEXTS.fits(seats),
    decks: decks === undefined || TEXTS.fits(decks),
    seed: Number.isSafeInteger(seed),
    choices: TEXTS.fits(choices),
    companion:
      companion === undefined || (isRecord(companion) && typeof companion.physicalDraws === "boolean"),
  };
  const damaged = Object.entries(checks).find(([, isSound]) => !isSound);
  if (damaged) throw new InputError(`This save is damaged: its "${damaged[0]}" cannot be read.`);
  const save = data as unknown as Save;
  if (data.checksum !== checksumOf(save, checksumOfRules(save.rules)))
    throw new InputError("This save has been altered or damaged: it no longer matches its checksum.");
  return save;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return RECORD.fits(value);
}

function isFiles(value: unknown): boolean {
  return isRecord(value) && TEXTS.fits(Object.values(value));
}
