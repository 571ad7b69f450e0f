import { checkBothModes } from "../../dsl/check/check-companion.ts";
import { checkRule, startChecking } from "../../dsl/check/check-rule.ts";
import { FaultList, siteOfPath } from "./fault-list.ts";
import { linkImportMapping } from "./import/link-import-mapping.ts";
import { exceedsBytes, GAME_TOO_LARGE, MAX_GAME_BYTES } from "./limits.ts";
import { addBuiltinFields, declareFields } from "./link/declare-fields.ts";
import { declareKinds } from "./link/declare-kinds.ts";
import { declareGrids, linkShownFields } from "./link/declare-grids.ts";
import { declareZones } from "./link/declare-zones.ts";
import { readPlayerRange } from "./link/read-player-range.ts";
import { checkMenusOffered, declareRules } from "./link/declare-rules.ts";
import { declarePriorities } from "./link/declare-automa-rules.ts";
import { linkDecks } from "./link/link-decks.ts";
import { linkGameRules } from "./link/link-game-rules.ts";
import { linkLooks } from "./link/link-looks.ts";
import { linkResponses } from "./link/link-triggers.ts";
import { AutomaLinker } from "./link/link-automas.ts";
import { linkEntries } from "./link/link-entries.ts";
import { declareOptions, readSettings, writtenOptions } from "./link/link-options.ts";
import { linkScenarios } from "./link/link-scenarios.ts";
import { Linker } from "./link/linker.ts";
import { applyMod, gameIdOf } from "./merge/apply-mod.ts";
import { joinScripts } from "./merge/join-scripts.ts";
import { mergeFiles } from "./merge/merge-files.ts";
import { sourceFile, type Node } from "./read/node.ts";
import type { Rules, Sources } from "./rules.ts";
import { validateContent, validateModHeader } from "./validate/validate-content.ts";

/** Runs the whole pipeline. Each stage reports and carries on, so one error holds every fault. */
export function buildRules(sources: Sources, withScenarios = false): Rules {
  const faults = new FaultList();
  const { rules } = linkSources(sources, withScenarios, faults);
  faults.throwIfAny();
  return rules;
}

/**
 * Gives as much as could be made, and throws only where there is no going on. `open` makes a text a file, and
 * `focusOn` picks the linker's focus.
 */
export function linkSources(
  sources: Sources,
  withScenarios: boolean,
  faults: FaultList,
  open = sourceFile,
  focusOn?: (content: Node) => Linker["focus"],
): { rules: Rules; linker: Linker } {
  const texts = [sources.files, ...sources.mods].flatMap((files) => Object.values(files));
  if (exceedsBytes(texts, MAX_GAME_BYTES)) {
    faults.add("too-large", siteOfPath(Object.keys(sources.files)[0] ?? ""), GAME_TOO_LARGE);
    faults.throwIfAny();
  }
  const { content, id } = mergeContent(sources, faults, withScenarios, open);
  joinScripts(content, faults);
  const focus = focusOn?.(content);
  validateContent(content, faults, focus);
  const linker = new Linker(content, faults, focus);
  return { rules: { id, sources, ...link(linker, sources, withScenarios) }, linker };
}

/** A game's content as it was written, with its mods applied. */
export function mergeContent(
  sources: Sources,
  faults: FaultList,
  withScenarios = false,
  open = sourceFile,
): { content: Node; id: string } {
  const aliased = { values: 0 };
  const content = mergeFiles(sources.files, faults, open, aliased);
  const id = gameIdOf(content);
  for (const files of sources.mods) {
    const mod = mergeFiles(files, faults, open, aliased);
    // The game's own scenarios, which a mod may change or remove, are read only to be run.
    if (!withScenarios) for (const section of ["scenarios", "fixtures"]) mod.map!.delete(section);
    validateModHeader(mod, faults);
    applyMod(content, mod, id, faults);
  }
  return { content, id };
}

function link(linker: Linker, sources: Sources, withScenarios: boolean): Omit<Rules, "id" | "sources"> {
  const { content, vocabulary, faults } = linker;
  declareKinds(linker);
  declareFields(linker);
  const legends = declareGrids(linker);
  declareZones(linker);
  addBuiltinFields(linker);
  linkShownFields(linker);
  declarePriorities(linker);
  declareRules(linker);
  linkEntries(linker, legends, withScenarios);
  linkResponses(linker);
  linkDecks(linker);
  declareOptions(linker);
  const automas = new AutomaLinker(linker);

  const game = content.get("game");
  const own = linkGameRules(linker);
  const finishLooks = linkLooks(linker, sources);
  const players = readPlayerRange(game?.get("players"), faults);
  const settings = readSettings(writtenOptions(sources.options), vocabulary, faults);
  const scenarios = withScenarios ? linkScenarios(linker, players, settings) : [];

  const checking = startChecking(vocabulary, faults.report);
  for (const rule of linker.rules) if (linker.covers(rule.sources.main)) checkRule(rule, checking);
  // Menus and purposes exist by being used, so text that did not parse would make some seem missing.
  if (!linker.focus && !faults.has("syntax") && !faults.hasMisread) {
    checkMenusOffered(linker);
    automas.checkUses();
  }
  if (!linker.focus) checkBothModes(linker.rules, own.play !== undefined, faults.report);
  const brought = new Set(
    [...vocabulary.decks.values()].flatMap(({ cards }) => cards.map(({ card }) => card.kind)),
  );
  const cardsInPlay = [...vocabulary.cards.values()].filter(
    ({ named, copies, startsIn, kind }) =>
      named || (copies > 0 && (startsIn !== undefined || (kind.enumerated && !brought.has(kind)))),
  );
  return {
    description: game?.get("description")?.text.trim() ?? "",
    vocabulary,
    cardsInPlay,
    triesChoices: linker.rules.some(({ id, triesChoices }) => triesChoices && !vocabulary.verbs.has(id)),
    settings,
    players,
    ...own,
    looks: finishLooks(),
    importMapping: linkImportMapping(linker),
    scenarios,
  };
}
