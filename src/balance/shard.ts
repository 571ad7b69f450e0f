import { listed } from "../../dsl/english/words.ts";
import { InputError } from "../engine/input-error.ts";
import type { Sources } from "../pipeline/rules.ts";
import { rotationsOf, type Plan } from "./plan.ts";
import type { Subject } from "./summarise-cards.ts";
import { addTally, newTally, type Tally } from "./tally.ts";

const FORMAT = "cogwright-shard";
const GAPS_NAMED = 10;

/** The I-th of N equal parts of a run, from 1. */
export type Part = readonly [index: number, of: number];

export interface Shard {
  readonly part: Part;
  /** The release of Cogwright, and a digest of the rules. */
  readonly release: string;
  readonly rules: string;
  readonly plan: Plan;
  readonly subject: Subject;
  readonly tally: Tally;
}

/** How to say that two shards differ in something. */
const DIFFERENCES: Record<string, (shard: Shard) => unknown> = {
  "release of Cogwright": ({ release }) => release,
  "game, mods or options": ({ rules }) => rules,
  "--seats": ({ plan }) => plan.seats,
  "--decks": ({ plan }) => plan.decks,
  "--games": ({ plan }) => plan.games,
  "--seed": ({ plan }) => plan.seed,
  "--max-decisions": ({ plan }) => plan.maxDecisions,
  "--rotate": ({ plan }) => plan.rotate,
  "--report": ({ plan }) => plan.report,
  "number of shards": ({ part }) => part[1],
};

export function rangeOf([index, of]: Part, games: number): [from: number, to: number] {
  const bound = (parts: number): number => Number((BigInt(games) * BigInt(parts)) / BigInt(of));
  return [bound(index - 1), bound(index)];
}

/** Leaves out the files' paths and line endings, which differ between machines. */
export function digestRules({ files, mods, options }: Sources): Promise<string> {
  const texts = [files, ...mods].map((each) =>
    Object.values(each)
      .map((text) => text.replaceAll("\r\n", "\n"))
      .sort(),
  );
  return digest([texts, Object.entries(options).map(String).sort()]);
}

export async function sealShard(shard: Shard): Promise<object> {
  return { format: FORMAT, digest: await digest(shard), shard };
}

export async function openShard(file: string, text: string): Promise<Shard> {
  let data: { format?: unknown; digest?: unknown; shard: Shard } | null;
  try {
    data = JSON.parse(text) as typeof data;
  } catch {
    throw new InputError(`${file} is not a shard, or it is cut short: it is not valid JSON.`);
  }
  if (data?.format !== FORMAT)
    throw new InputError(`${file} is not a shard. A shard is what simulate --shard I/N prints.`);
  if (data.digest !== (await digest(data.shard ?? null)))
    throw new InputError(`${file} was changed after it was written. Run it again.`);
  return data.shard;
}

/** Adds up all the shards of one run, each given with the name of its file. */
export function mergeShards(shards: readonly (readonly [file: string, shard: Shard])[]): Shard {
  const [firstFile, first] = shards[0]!;
  const { plan, part } = first;
  const tally = newTally(rotationsOf(plan), plan.seats.length);
  const files = new Map<number, string>();
  for (const [file, shard] of shards) {
    const differing = Object.entries(DIFFERENCES).flatMap(([name, read]) =>
      JSON.stringify(read(shard)) === JSON.stringify(read(first)) ? [] : name,
    );
    if (differing.length > 0)
      throw new InputError(
        `${firstFile} and ${file} are of different runs: they differ in their ${listed(differing)}.`,
      );
    const [index] = shard.part;
    if (files.has(index))
      throw new InputError(`${files.get(index)} and ${file} are both shard ${index}/${part[1]}.`);
    const [from, to] = rangeOf(shard.part, plan.games);
    if (shard.tally.games !== to - from)
      throw new InputError(
        `${file} was stopped after ${shard.tally.games} of its ${to - from} games. Run shard ${index}/${part[1]} again.`,
      );
    files.set(index, file);
    addTally(tally, shard.tally);
  }
  const gaps: string[] = [];
  for (let index = 1; index <= part[1] && gaps.length < GAPS_NAMED; index++)
    if (!files.has(index)) gaps.push(`${index}/${part[1]}`);
  const unnamed = part[1] - files.size - gaps.length;
  if (gaps.length > 0)
    throw new InputError(
      `The run lacks ${gaps.length > 1 ? "shards" : "shard"} ${listed(unnamed > 0 ? [...gaps, `${unnamed} more`] : gaps)}.`,
    );
  return { ...first, part: [1, 1], tally };
}

async function digest(value: unknown): Promise<string> {
  const bytes = await crypto.subtle.digest(
    "SHA-256",
    new TextEncoder().encode(JSON.stringify(value, inKeyOrder)),
  );
  return Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A tool that passes JSON on may reorder its keys. */
function inKeyOrder(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
