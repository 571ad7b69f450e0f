import { kindsOf, type Type } from "../../../dsl/model/types.ts";
import { typeOfField, type Entry, type Vocabulary } from "../../../dsl/model/vocabulary.ts";
import { suggestName } from "../../../dsl/suggest-name.ts";
import { decodeText } from "../decode-text.ts";
import { FaultList, siteOfPath } from "../fault-list.ts";
import { readPlainValue } from "../link/link-options.ts";
import { readBundle } from "../link/read-value.ts";
import { sourceFile, type Node } from "../read/node.ts";
import { readYaml } from "../read/read-yaml.ts";
import { idFrom } from "../slug.ts";
import { nameCells } from "./name-cells.ts";
import { looksLikeSum, readRows } from "./read-rows.ts";
import { readSheets, SPREADSHEET, type NamedBytes } from "./read-sheets.ts";
import { readShownFlag, readShownNumber } from "./read-shown.ts";

/** Candidates for a priority list from JSON, YAML or a spreadsheet, as plain objects whose values are checked. */
export async function readCandidateFile(
  file: NamedBytes,
  among: Type,
  vocabulary: Vocabulary,
): Promise<unknown[]> {
  const { name, bytes } = file;
  if (!SPREADSHEET.test(name)) return readCandidates(name, decodeText(name, bytes), among, vocabulary);
  const [faults, columns] = [new FaultList(), typesOf(among)];
  const isColumn = (id: string): boolean => columns.has(id);
  const sheets = await readSheets(file, isColumn, faults);
  try {
    const tables = sheets.flatMap((sheet) => readRows(sheet, isColumn, faults) ?? []);
    if (tables.length === 0)
      faults.add(
        "missing-key",
        siteOfPath(name),
        "No row names the columns.",
        suggestName("", columns.keys()),
      );
    const rows = tables.flatMap((table) => withoutSum(table.rows));
    for (const { map } of rows) for (const [id, cell] of map!) if (cell.isBlank) map!.delete(id);
    return readNodes(rows, among, vocabulary, faults);
  } catch (error) {
    throw nameCells(error, sheets);
  }
}

/** A candidate may be called Total, so a row of totals is one that also adds up. */
function withoutSum(rows: readonly Node[]): Node[] {
  const numberIn = (row: Node, id: string): number => readShownNumber(row.get(id)?.text ?? "") ?? 0;
  const sums = new Map<string, number>();
  const sumOf = (id: string): number => {
    if (!sums.has(id))
      sums.set(
        id,
        rows.map((row) => numberIn(row, id)).reduce((sum, each) => sum + each),
      );
    return sums.get(id)!;
  };
  const addsUp = (row: Node, id: string): boolean =>
    numberIn(row, id) !== 0 && sumOf(id) === 2 * numberIn(row, id);
  return rows.filter((row) => {
    const name = row.children.find(({ text }) => /\p{L}/u.test(text));
    return !(name && looksLikeSum(row, name) && [...row.map!.keys()].some((id) => addsUp(row, id)));
  });
}

export function readCandidates(path: string, text: string, among: Type, vocabulary: Vocabulary): unknown[] {
  const file = sourceFile(path, text);
  const faults = new FaultList();
  if (file.text.trim() === "") faults.add("wrong-value", siteOfPath(path), "This file is empty.");
  return readNodes(readYaml(file, faults).flatMap(listedIn), among, vocabulary, faults);
}

function readNodes(
  nodes: readonly Node[],
  among: Type,
  vocabulary: Vocabulary,
  faults: FaultList,
): unknown[] {
  faults.throwIfAny();
  const reader = new CandidateReader(vocabulary, faults);
  const seen = new Map<string, Node>();
  const candidates = nodes.map((node) => {
    const candidate = reader.read(node, among);
    if (node.map && node.key && !node.get("id")) Object.assign(candidate as object, { id: node.id });
    const id = node.map && (node.get("id") ?? node.key ?? node.get("name"));
    if (id) faults.claim(id, seen);
    return candidate;
  });
  faults.throwIfAny();
  return candidates;
}

/** A list, a map by id, or either of them under `candidates`. */
function listedIn(document: Node): Node[] {
  const node = document.get("candidates") ?? document;
  const members = [...(node.map?.values() ?? [])];
  return members.length > 0 && members.every((member) => member.map) ? members : node.items;
}

function typesOf(type: Type): Map<string, Type> {
  const fields = [...kindsOf(type)].flatMap((kind) => [...kind.fields.values()]);
  return new Map<string, Type>([
    ["kind", { is: "text" }],
    ...fields.map((field): [string, Type] => [field.id, typeOfField(field)]),
  ]);
}

class CandidateReader {
  private readonly vocabulary: Vocabulary;
  private readonly faults: FaultList;
  private readonly types = new Map<Type, Map<string, Type>>();

  constructor(vocabulary: Vocabulary, faults: FaultList) {
    this.vocabulary = vocabulary;
    this.faults = faults;
  }

  read(node: Node, type: Type): unknown {
    if (node.isBlank) return undefined;
    if (type.is === "list") return node.items.map((item) => this.read(item, type.item));
    if (type.is === "thing" && node.map) return this.readObject(node, type);
    if (type.is === "bundle" && node.map)
      return Object.fromEntries(
        [...node.map].map(([id, amount]) => [id, this.read(amount, { is: "number" })]),
      );
    const what = node.key ? `"${node.key.text}"` : "This";
    if (!node.isScalar) return this.faults.add("wrong-value", node, `${what} must be a single value.`);
    if (type.is === "text") return node.text;
    if (type.is === "bundle")
      return Object.fromEntries(
        [...readBundle(node, this.vocabulary, this.faults)].map(([{ id }, amount]) => [id, amount]),
      );
    const shown =
      type.is === "flag"
        ? readShownFlag(node.text)
        : type.is === "number"
          ? readShownNumber(node.text)
          : undefined;
    if (shown !== undefined) return shown;
    if (type.is === "thing" && ![...type.kinds].every(({ role }) => role === "value" || role === "resource"))
      return node.text;
    const { value, wanted } = readPlainValue(node.text, type);
    if (value === undefined) return this.faults.add("wrong-value", node, `${what} must be ${wanted}.`);
    return type.is === "thing" ? (value as Entry).id : value;
  }

  private readObject(node: Node, type: Type): Record<string, unknown> {
    if (!this.types.has(type)) this.types.set(type, typesOf(type));
    const types = this.types.get(type)!;
    const values = [...node.map!].flatMap(([key, member]) => {
      const [id, fieldType] = [idFrom(key), types.get(idFrom(key))];
      if (fieldType) return [[id, id === "kind" ? idFrom(member.text) : this.read(member, fieldType)]];
      this.faults.add(
        "unknown-key",
        member.key!,
        `These candidates have no field called "${member.key!.text}".`,
        suggestName(id, types.keys()),
      );
      return [];
    });
    return Object.fromEntries(values);
  }
}
