import type { Options } from "prettier";
import { looseSource, type FaultCode, type SourceFile } from "../../../dsl/fault.ts";
import { formatStretches, type Stretch } from "../../../dsl/format/format-text.ts";
import { watchParsing, type Passage } from "../../../dsl/syntax/watch-parsing.ts";
import { buildRules } from "../../pipeline/build-rules.ts";
import { ContentError, type Diagnostic } from "../../pipeline/diagnostic.ts";
import { FaultList } from "../../pipeline/fault-list.ts";
import { sourceFile, type Node } from "../../pipeline/read/node.ts";
import { readYaml } from "../../pipeline/read/read-yaml.ts";
import type { Sources } from "../../pipeline/rules.ts";
import { respaceScalar } from "./respace-scalar.ts";

export interface FormatOptions {
  /** The files to format; all those of the game and its mods unless given. */
  readonly paths?: readonly string[] | undefined;
  /** Prettier's options for a file, or `false` to leave the YAML around its texts as it is. */
  readonly prettier?: ((path: string) => Options | false | Promise<Options | false>) | undefined;
}

export interface FormattedFile {
  readonly path: string;
  readonly text: string;
  readonly changed: boolean;
  /** Why the file, or some text in it, was left as it was. */
  readonly diagnostics: readonly Diagnostic[];
}

const STOPS_A_FILE: ReadonlySet<FaultCode> = new Set(["yaml-syntax", "too-deep", "too-large"]);
const STOPS_A_TEXT: ReadonlySet<FaultCode> = new Set(["syntax", "wrong-game"]);

/** Lays out the language's texts, and has Prettier lay out the YAML. The game need not be free of faults. */
export async function formatFiles(sources: Sources, options: FormatOptions = {}): Promise<FormattedFile[]> {
  const texts = new Map([sources.files, ...sources.mods].flatMap((files) => Object.entries(files)));
  const { paths = [...texts.keys()], prettier } = options;
  const passages = new Map(paths.map((path) => [path, [] as Passage[]]));
  let faults: readonly Diagnostic[] = [];
  const read = (): void => {
    try {
      buildRules(sources, true);
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      faults = error.diagnostics;
    }
  };
  for (const passage of watchParsing(read)) passages.get(passage.source.file.path)?.push(passage);
  const formatted: FormattedFile[] = [];
  for (const path of paths) {
    const original = texts.get(path)!;
    const diagnostics = faults.filter(
      ({ file, code }) => file === path && (STOPS_A_FILE.has(code) || STOPS_A_TEXT.has(code)),
    );
    const text = diagnostics.some(({ code }) => STOPS_A_FILE.has(code))
      ? original
      : await formatFile(path, original, passages.get(path)!, (await prettier?.(path)) ?? {});
    if (text !== undefined) formatted.push({ path, text, changed: text !== original, diagnostics });
    else formatted.push({ path, text: original, changed: false, diagnostics: refusal(path, original) });
  }
  return formatted;
}

/** Gives nothing unless the result reads back as the same values. */
async function formatFile(
  path: string,
  original: string,
  passages: readonly Passage[],
  layout: Options | false,
): Promise<string | undefined> {
  const file = sourceFile(path, original);
  const nodes = nodesOf(file);
  const stretches = stretchesByScalar(passages, nodes);
  let [text, done] = ["", 0];
  const wanted = new Map<number, string>();
  for (const [scalar, own] of stretches) {
    const formatted = formatStretches(scalar.text, own);
    if (formatted === undefined || formatted === scalar.text) continue;
    wanted.set(scalar.span.start, formatted);
    text += file.text.slice(done, scalar.span.start) + respaceScalar(scalar, formatted);
    done = scalar.span.end;
  }
  text += file.text.slice(done);
  if (original.includes("\r\n")) text = text.replaceAll("\n", "\r\n");
  if (layout) text = await layOutYaml(text, layout).catch(() => text);
  if (text === original) return text;
  const reread = nodesOf(sourceFile(path, text));
  const isSame = (node: Node, other: Node): boolean => {
    if (node.map?.size !== other.map?.size || node.list?.length !== other.list?.length) return false;
    const formatted = node.isScalar ? wanted.get(node.span.start) : undefined;
    return node.text === other.text || (formatted !== undefined && bare(formatted) === bare(other.text));
  };
  return reread.length === nodes.length && nodes.every((node, i) => isSame(node, reread[i]!))
    ? text
    : undefined;
}

function bare(text: string): string {
  return text.replaceAll(/\s+/g, "").toLowerCase();
}

async function layOutYaml(text: string, options: Options): Promise<string> {
  const [{ format }, yaml] = await Promise.all([
    import("prettier/standalone"),
    import("prettier/plugins/yaml"),
  ]);
  return format(text, { ...options, parser: "yaml", plugins: [yaml] });
}

/** Every key and value of a file, in the order written. */
function nodesOf(file: SourceFile): Node[] {
  const nodes: Node[] = [];
  const visit = (node: Node): void => {
    nodes.push(...(node.key ? [node.key, node] : [node]));
    for (const child of node.list ?? node.map?.values() ?? []) visit(child);
  };
  readYaml(file, new FaultList()).forEach(visit);
  return nodes;
}

/** In the order of the file. Keys are left out, since mods find entries by them. */
function stretchesByScalar(passages: readonly Passage[], nodes: readonly Node[]): Map<Node, Stretch[]> {
  const keys = new Set(nodes.map(({ key }) => key));
  const scalars = nodes
    .filter((node) => node.isScalar && !node.isBlank && !keys.has(node))
    .sort((a, b) => a.span.start - b.span.start);
  const placed = passages
    .map((passage) => ({ ...passage, at: passage.source.spanInFile({ start: 0, end: 0 }).start }))
    .sort((a, b) => a.at - b.at);
  const stretches = new Map<Node, Stretch[]>();
  let next = 0;
  for (const { at, grammar, source, span } of placed) {
    while (next < scalars.length && scalars[next]!.span.end <= at) next++;
    const scalar = scalars[next];
    if (!scalar || scalar.span.start > at || !scalar.text.endsWith(source.text)) continue;
    const offset = scalar.text.length - source.text.length;
    if (!stretches.has(scalar)) stretches.set(scalar, []);
    stretches.get(scalar)!.push({ grammar, span: { start: span.start + offset, end: span.end + offset } });
  }
  return stretches;
}

function refusal(path: string, text: string): readonly Diagnostic[] {
  const at = { source: looseSource(path, text), span: { start: 0, end: 0 } };
  const message = "Laying this file out would change what it says, so it is left as it is.";
  return new ContentError([{ code: "yaml-syntax", at, message }]).diagnostics;
}
