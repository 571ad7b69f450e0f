import {
  Composer,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  Parser,
  type CST,
  type Document,
  type ParsedNode,
  type Scalar as YamlScalar,
} from "yaml";
import type { FaultCode, SourceFile, Span } from "../../../dsl/fault.ts";
import { MAX_NESTING } from "../../../dsl/limits.ts";
import { siteInFile, type FaultList } from "../fault-list.ts";
import { MAX_ALIASED_VALUES } from "../limits.ts";
import type { Quoting } from "./locate-in-scalar.ts";
import { Node, type Scalar } from "./node.ts";
import { reportYamlErrors } from "./report-yaml-errors.ts";

const TOO_DEEP = `This is nested more than ${MAX_NESTING} levels deep.`;
/** Beside the open collections, the parser's stack holds the document and perhaps a scalar. */
const PARSER_STACK_EXTRA = 2;

const OPTIONS = {
  // Even under a `%YAML 1.1` line, which would make 010 eight.
  schema: "core",
  // `!!omap`, `!!binary` and their like give values that are neither maps, lists nor plain scalars.
  resolveKnownTags: false,
  // The library's test for repeated keys is quadratic, and would take `1` and `01` for the same.
  uniqueKeys: false,
} as const;

const QUOTINGS: Readonly<Record<YamlScalar.Type, Quoting>> = {
  PLAIN: "plain",
  QUOTE_SINGLE: "single",
  QUOTE_DOUBLE: "double",
  BLOCK_FOLDED: "block",
  BLOCK_LITERAL: "block",
};

class Refusal extends Error {
  readonly code: FaultCode;
  readonly span: Span;

  constructor(code: FaultCode, message: string, offset: number) {
    super(message);
    this.code = code;
    this.span = { start: offset, end: offset + 1 };
  }
}

/** The top-level value of each document in a file. Files that share `aliased` share the limit on what aliases add. */
export function readYaml(file: SourceFile, faults: FaultList, aliased = { values: 0 }): Node[] {
  try {
    return documentsOf(file).flatMap((document) => {
      reportYamlErrors(document, file, faults);
      return document.contents ? new Converter(file, faults, aliased).convert(document.contents, 1) : [];
    });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    faults.add(error.code, siteInFile(file, error.span), error.message);
    faults.markMisread(file, { start: 0, end: file.text.length });
    return [];
  }
}

/** Later stages change nodes, so it is the library's documents that a file's memo keeps. */
function documentsOf({ text, memo }: SourceFile): Document.Parsed[] {
  const documents =
    (memo?.yaml as Document.Parsed[] | undefined) ??
    // Unless a document is forced, the errors of a file that has none are lost.
    Array.from(new Composer(OPTIONS).compose(parseWithinDepth(text), true, text.length));
  if (memo) memo.yaml = documents;
  return documents;
}

/** Feeds the parser word by word, to refuse deep nesting before its recursion meets it. */
function* parseWithinDepth(text: string): Generator<CST.Token> {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    if (parser.stack.length > MAX_NESTING + PARSER_STACK_EXTRA)
      throw new Refusal("too-deep", TOO_DEEP, parser.offset - 1);
  }
  yield* parser.end();
}

class Converter {
  private readonly file: SourceFile;
  private readonly faults: FaultList;
  private readonly anchors = new Map<string, ParsedNode>();
  /** The offset of the alias being expanded. */
  private alias: number | undefined;
  private readonly aliased: { values: number };
  private readonly targets = new Map<ParsedNode, ParsedNode | undefined>();

  constructor(file: SourceFile, faults: FaultList, aliased: { values: number }) {
    this.aliased = aliased;
    this.file = file;
    this.faults = faults;
  }

  convert(parsed: ParsedNode, depth: number): Node {
    const [start, end] = parsed.range;
    const weight = isScalar(parsed) ? 1 + ((end - start) >> 4) : 1;
    if (this.alias !== undefined && (this.aliased.values += weight) > MAX_ALIASED_VALUES)
      throw new Refusal("too-large", `Aliases add more than ${MAX_ALIASED_VALUES} values.`, this.alias);
    const node = new Node(this.file, { start, end });
    if (isAlias(parsed)) return this.expand(parsed, node, depth);
    if (parsed.anchor && this.alias === undefined) this.anchors.set(parsed.anchor, parsed);
    // The library takes a lone "!" for a tag and drops it, which would turn `! booted` into its opposite.
    if (parsed.tag === "!")
      this.refuse(node, 'YAML drops the "!" before this.', 'Write "not", or put quotes around all of it.');
    if (isScalar(parsed)) {
      node.text = parsed.source;
      node.value = parsed.value as Scalar;
      node.quoting = QUOTINGS[parsed.type ?? "PLAIN"];
      return node;
    }
    if (depth > MAX_NESTING) throw new Refusal("too-deep", TOO_DEEP, this.alias ?? start);
    if (isSeq(parsed)) node.list = parsed.items.map((item) => this.convert(item, depth + 1));
    else if (isMap(parsed)) {
      node.map = new Map();
      for (const pair of parsed.items) {
        const key = this.convert(pair.key, depth + 1);
        const value = pair.value ? this.convert(pair.value, depth + 1) : new Node(this.file, key.span);
        value.key = key;
        if (key.text === "<<" && key.quoting === "plain")
          this.refuse(
            key,
            'Maps are not merged with "<<".',
            'Write the keys out, or give their fields a "default".',
          );
        // A card may be called Null.
        if (key.text === "name" && value.isBlank && value.text !== "") value.value = value.text;
        const first = node.map.get(key.text);
        if (first) this.faults.duplicate(key, first.key!);
        else node.map.set(key.text, value);
      }
    }
    return node;
  }

  private refuse({ span }: Node, message: string, hint: string): void {
    this.faults.add("yaml-syntax", siteInFile(this.file, span), message, hint);
    this.faults.markMisread(this.file, span);
  }

  private expand(alias: Extract<ParsedNode, { source: string }>, blank: Node, depth: number): Node {
    // An anchor may be defined again later, so an alias keeps the target that it had when first met.
    if (!this.targets.has(alias)) this.targets.set(alias, this.anchors.get(alias.source));
    const target = this.targets.get(alias);
    if (!target) {
      this.refuse(
        blank,
        `There is no anchor "${alias.source}" above.`,
        "A text that starts with * needs quotes.",
      );
      return blank;
    }
    const outer = this.alias;
    this.alias ??= blank.span.start;
    const node = this.convert(target, depth);
    this.alias = outer;
    return node;
  }
}
