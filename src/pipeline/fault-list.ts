import {
  looseSource,
  wholeOf,
  type Fault,
  type FaultCode,
  type Site,
  type SourceFile,
  type Span,
} from "../../dsl/fault.ts";
import { ContentError } from "./diagnostic.ts";
import { MAX_FAULTS } from "./limits.ts";
import type { Node } from "./read/node.ts";

/** Faults that misread YAML would cause all over its file. */
const STRUCTURAL: ReadonlySet<FaultCode> = new Set([
  "unknown-key",
  "missing-key",
  "wrong-value",
  "bad-id",
  "duplicate",
]);

const LACKS: ReadonlySet<FaultCode> = new Set(["missing-key", "needs-question", "needs-person"]);

/** Gathers the faults of one run, leaving out those that only echo another. */
export class FaultList {
  private readonly faults = new Map<string, Fault>();
  private readonly lostNames = new Set<string>();
  private readonly removals = new Map<string, Site>();
  private readonly misread = new Map<SourceFile, Span[]>();

  get isEmpty(): boolean {
    return this.faults.size === 0;
  }

  has(code: FaultCode): boolean {
    return [...this.faults.values()].some((fault) => fault.code === code);
  }

  readonly report = (found: Fault): void => {
    const fault = this.blameMod(found);
    const { code, at } = fault;
    if (code === "unknown-name" && this.lostNames.has(at.source.text.slice(at.span.start, at.span.end)))
      return;
    const start = startOf(fault);
    const misread = code === "yaml-syntax" ? undefined : this.misread.get(at.source.file);
    if (misread?.some((span) => STRUCTURAL.has(code) || (start >= span.start && start <= span.end))) return;
    this.faults.set(keyOf(fault), fault);
    if (this.faults.size > MAX_FAULTS)
      throw this.toError({ code: "too-large", message: `Stopped after ${MAX_FAULTS} faults.`, at });
  };

  /** Points a fault at the mod that caused it, and shows what the mod changed. */
  private blameMod(fault: Fault): Fault {
    const { code, at, related = [] } = fault;
    const name = at.source.text.slice(at.span.start, at.span.end);
    const removal = code === "unknown-name" ? this.removals.get(name) : undefined;
    if (removal)
      return {
        code,
        at: removal,
        origin: at,
        message: `"${name}" is removed here, but is still used.`,
        related: [{ at, message: "It is used here." }],
      };
    const { replaces, removal: lost } = at.source;
    if (lost && LACKS.has(code))
      return {
        ...fault,
        at: lost,
        origin: at,
        related: [{ at, message: "The mod removes it from this." }, ...related],
      };
    return replaces
      ? { ...fault, related: [...related, { at: wholeOf(replaces), message: "The mod replaces this." }] }
      : fault;
  }

  noteRemoval(name: string, at: Site): void {
    this.removals.set(name, at);
  }

  add(code: FaultCode, where: Node | Site, message: string, hint?: string): undefined {
    this.report({ code, message, hint, at: "site" in where ? where.site : where });
    return undefined;
  }

  duplicate(key: Node, first: Node): void {
    const related = [{ message: "It is first defined here.", at: first.site }];
    this.report({ code: "duplicate", message: `"${key.text}" is defined twice.`, at: key.site, related });
  }

  /** Adds a name to those that are `taken`, or reports that it is one of them. */
  claim(name: Node, taken: Map<string, Node>): boolean {
    const first = taken.get(name.text);
    if (first) this.duplicate(name, first);
    else taken.set(name.text, name);
    return !first;
  }

  /** Notes a name whose definition was refused, so that its uses are not blamed as well. */
  loseName(name: string): void {
    this.lostNames.add(name);
  }

  /** Notes a stretch of a file that is not well-formed YAML. */
  markMisread(file: SourceFile, span: Span): void {
    if (!this.misread.has(file)) for (const [key] of file.text.matchAll(/\b\w+(?=:|$)/gm)) this.loseName(key);
    this.misread.set(file, [...(this.misread.get(file) ?? []), span]);
  }

  get hasMisread(): boolean {
    return this.misread.size > 0;
  }

  throwIfAny(): void {
    if (!this.isEmpty) throw this.toError();
  }

  private toError(...last: Fault[]): ContentError {
    return new ContentError([...this.inOrder(), ...last]);
  }

  inOrder(): Fault[] {
    return inOrder(this.faults.values());
  }
}

/** The first faults by file and then by place, each once. */
export function inOrder(faults: Iterable<Fault>): Fault[] {
  const distinct = new Map<string, Fault>();
  for (const fault of faults) if (!distinct.has(keyOf(fault))) distinct.set(keyOf(fault), fault);
  const pathOf = ({ at }: Fault): string => at.source.file.path;
  return [...distinct.values()]
    .sort((a, b) => (pathOf(a) === pathOf(b) ? startOf(a) - startOf(b) : pathOf(a) < pathOf(b) ? -1 : 1))
    .slice(0, MAX_FAULTS);
}

function startOf({ at }: Fault): number {
  return at.source.spanInFile(at.span).start;
}

function keyOf(fault: Fault): string {
  return `${fault.at.source.file.path}:${startOf(fault)}:${fault.message}`;
}

/** The place of a fault that concerns a whole file or folder. */
export function siteOfPath(path: string): Site {
  return { source: looseSource(path, ""), span: { start: 0, end: 0 } };
}

export function siteInFile(file: SourceFile, span: Span): Site {
  return { source: { text: file.text, file, spanInFile: (inner) => inner }, span };
}

/** The error for a fault that concerns a whole file or folder. */
export function fileError(code: FaultCode, file: string, message: string, hint?: string): ContentError {
  return new ContentError([{ code, message, hint, at: siteOfPath(file) }]);
}
