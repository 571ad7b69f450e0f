import { RESERVED_NAMES } from "../../../dsl/check/check-name.ts";
import { wholeOf, type Source, type SourceFile } from "../../../dsl/fault.ts";
import type { Variable } from "../../../dsl/model/program.ts";
import { thingOf } from "../../../dsl/model/types.ts";
import {
  createKind,
  createRule,
  type Kind,
  type Rule,
  type Vocabulary,
} from "../../../dsl/model/vocabulary.ts";
import { noteLookUp, type Meaning } from "../../../dsl/notes.ts";
import { suggestWord } from "../../../dsl/suggest-word.ts";
import { KEYWORDS } from "../../../dsl/syntax/tokens.ts";
import type { FaultList } from "../fault-list.ts";
import type { Node } from "../read/node.ts";

/** What the steps of linking share: the content, the vocabulary that they fill and the rules left to check. */
export class Linker {
  readonly content: Node;
  readonly faults: FaultList;
  readonly vocabulary: Vocabulary;
  readonly rules: Rule[] = [];
  /** Names that are read bare in any expression, with where each is defined. */
  readonly globals = new Map<string, Node>();
  /** The verbs and procedures, without the actions. */
  readonly ownVerbs = new Map<string, Rule>();
  /** Where given, only these files' cards, scenarios and rules are checked, with the rules that they use. */
  readonly focus: ReadonlySet<SourceFile> | undefined;

  constructor(content: Node, faults: FaultList, focus?: ReadonlySet<SourceFile>) {
    this.focus = focus;
    this.content = content;
    this.faults = faults;
    const [game, player, resource] = [
      createKind("game", "game"),
      createKind("player", "player"),
      createKind("resource", "resource"),
    ];
    const automa = createKind("automa", "player");
    automa.parent = player;
    this.vocabulary = {
      gameName: content.get("game")?.get("name")?.text ?? "This game",
      kinds: new Map([game, player, automa, resource].map((kind) => [kind.id, kind])),
      game,
      player,
      automa,
      resource,
      values: new Map(),
      cards: new Map(),
      options: new Map(),
      expressions: new Map(),
      verbs: new Map(),
      menus: new Map(),
      grids: [],
      cells: new Map(),
      decks: new Map(),
      hasTimedModifiers: false,
      supposes: false,
      priorities: new Map(),
      heldPriorities: new Set(),
      purposes: new Map([["pay", [{ branches: new Map([["pay", thingOf(resource)]]) }]]]),
      automas: [],
    };
  }

  covers(source: Source | undefined): boolean {
    return !this.focus || (source !== undefined && this.focus.has(source.file));
  }

  /** Whether the language could read this id as a name; reports it if not. */
  isSayable(id: Source): boolean {
    if (!KEYWORDS.includes(id.text) && !RESERVED_NAMES.includes(id.text)) return true;
    this.faults.add("bad-id", wholeOf(id), `"${id.text}" is a word of the language, so it cannot be a name.`);
    return false;
  }

  claimGlobal(id: Node): boolean {
    return this.faults.claim(id, this.globals) && this.isSayable(id);
  }

  /** Looks a name up, or reports that there is no such `noun`. */
  find<Found extends Meaning>(
    name: Source,
    noun: string,
    among: ReadonlyMap<string, Found>,
  ): Found | undefined {
    noteLookUp(name, among);
    const message = `${this.vocabulary.gameName} has no ${noun} called "${name.text}".`;
    return (
      among.get(name.text) ??
      this.faults.add("unknown-name", wholeOf(name), message, suggestWord(name.text, among.keys()))
    );
  }

  findKind(name: Source): Kind | undefined {
    return this.find(name, "kind", this.vocabulary.kinds);
  }

  actingPlayer(): Variable {
    return { name: "me", type: thingOf(this.vocabulary.player) };
  }

  addRule(declaration: Parameters<typeof createRule>[0]): Rule {
    const rule = createRule(declaration);
    this.rules.push(rule);
    return rule;
  }
}
