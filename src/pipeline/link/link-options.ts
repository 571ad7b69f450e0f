import { listed } from "../../../dsl/english/words.ts";
import { looseSource, wholeOf, type Site, type Source } from "../../../dsl/fault.ts";
import { FLAG, kindsOf, NUMBER, thingOf, UNKNOWN, type Type } from "../../../dsl/model/types.ts";
import type { Option, Value, Vocabulary } from "../../../dsl/model/vocabulary.ts";
import { noteLookUp } from "../../../dsl/notes.ts";
import { suggestName } from "../../../dsl/suggest-name.ts";
import type { FaultList } from "../fault-list.ts";
import type { Linker } from "./linker.ts";

export type OptionValues = Readonly<Record<string, string | number | boolean>>;

/** The options that differ from their defaults. */
export type Settings = ReadonlyMap<Option, Value>;

const FLAG_WORDS: ReadonlyMap<string, boolean> = new Map(
  Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }),
);

export function declareOptions(linker: Linker): void {
  const { content, vocabulary, faults } = linker;
  const nodes = content.members("options").filter((node) => linker.claimGlobal(node.key!));
  for (const node of nodes) {
    const written = node.get("default");
    const isFlag = FLAG_WORDS.has(written?.text.toLowerCase() ?? "");
    const member =
      written && !isFlag && typeof written.value !== "number"
        ? linker.find(written, "member of an enum", vocabulary.values)
        : undefined;
    const type = isFlag
      ? FLAG
      : typeof written?.value === "number"
        ? NUMBER
        : member
          ? thingOf(member.kind)
          : UNKNOWN;
    const option: Option = {
      id: node.id,
      description: node.get("description")?.text ?? "",
      type,
      default: 0,
    };
    if (written && type !== UNKNOWN) option.default = readOptionValue(option, written, faults) ?? 0;
    vocabulary.options.set(node.id, option);
  }
  for (const node of nodes) {
    const needs = node.get("needs");
    if (needs) vocabulary.options.get(node.id)!.needs = linker.find(needs, "option", vocabulary.options);
  }
}

export interface WrittenOption {
  readonly name: Source;
  readonly value: Source;
}

/** Options from a command line or a program, each as a one-line text that a fault can point into. */
export function writtenOptions(values: OptionValues): WrittenOption[] {
  return Object.entries(values).map(([name, value]) => {
    const { file } = looseSource("(options)", `${name}=${value}`);
    const from = (offset: number, text: string): Source => ({
      text,
      file,
      spanInFile: ({ start, end }) => ({ start: start + offset, end: end + offset }),
    });
    return { name: from(0, name), value: from(name.length + 1, `${value}`) };
  });
}

export function readSettings(
  written: readonly WrittenOption[],
  vocabulary: Vocabulary,
  faults: FaultList,
  base: Settings = new Map(),
): Settings {
  const { options, gameName } = vocabulary;
  const settings = new Map(base);
  const sites = new Map<Option, Site>();
  for (const { name, value } of written) {
    const option = options.get(name.text.replaceAll("-", "_"));
    noteLookUp(name, options);
    if (!option) {
      faults.add(
        "bad-option",
        wholeOf(name),
        `${gameName} has no option called "${name.text}".`,
        suggestName(name.text, options.keys()),
      );
      continue;
    }
    settings.set(option, readOptionValue(option, value, faults) ?? option.default);
    sites.set(option, wholeOf(name));
  }
  const isOn = (option: Option): boolean => Boolean(settings.get(option) ?? option.default);
  for (const option of options.values()) {
    const { id, needs } = option;
    const at = sites.get(option) ?? (needs && sites.get(needs));
    if (needs && at && isOn(option) && !isOn(needs))
      faults.add("bad-option", at, `"${id}" only works with "${needs.id}".`, `Set ${needs.id}=true as well.`);
  }
  return settings;
}

function readOptionValue({ id, type }: Option, source: Source, faults: FaultList): Value | undefined {
  const { value, wanted } = readPlainValue(source.text, type);
  return value ?? faults.add("bad-option", wholeOf(source), `"${id}" must be ${wanted}.`);
}

/** A flag, a number or a member of an enum as a person types it; and, for a message, what would have done. */
export function readPlainValue(typed: string, type: Type): { value: Value | undefined; wanted: string } {
  const text = typed.trim().toLowerCase();
  if (type.is === "flag") return { value: FLAG_WORDS.get(text), wanted: "true or false" };
  const isInteger = /^[+-]?\d+$/.test(text) && (Number(text) | 0) === Number(text);
  if (type.is === "number") return { value: isInteger ? Number(text) : undefined, wanted: "a whole number" };
  const members = [...kindsOf(type)].flatMap(({ entries }) => entries);
  return {
    value: members.find(({ id }) => id === text.replaceAll(" ", "_")),
    wanted: listed(
      members.map(({ id }) => id),
      "or",
    ),
  };
}
