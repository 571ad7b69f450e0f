import path from "node:path";
import { fileURLToPath } from "node:url";
import { parseAllDocuments, parseDocument, stringify } from "yaml";
import { capitalised } from "../../dsl/english/words.ts";
import { withoutScenarios } from "../authoring/language/leave-out-tests.ts";
import { gameSchema } from "../authoring/language/schema/game-schema.ts";
import { formatFiles } from "../authoring/format/format-files.ts";
import { compileGame, loadSources, locateGame, type Files, type Game } from "../node.ts";
import { loadFiles, nameOf } from "../pipeline/load-files.ts";
import { slugOf } from "../pipeline/slug.ts";
import { prettierSettings } from "../prettier-settings.ts";

export type Sort = "game" | "mod" | "automa";

const SCHEMA_FILE = "schema.json";

// Both src/ and the built dist/ lie beside templates/.
const TEMPLATES = fileURLToPath(new URL("../templates", import.meta.url));

/** The files of a new game, automa, or mod for `target`, by their paths. They are named after their folder. */
export async function newFiles(sort: Sort, folder: string, target: string | undefined): Promise<Files> {
  const template = sort === "automa" ? locateGame("board-free-automa") : path.join(TEMPLATES, sort);
  const base = target === undefined ? undefined : await loadSources(target, {}, false);
  const game = base && compileGame(base.files);
  const own: Record<string, string> = {};
  for (const [file, text] of Object.entries(await loadFiles(template, true))) {
    const inside = path.relative(template, file);
    const schema = path.relative(path.dirname(inside), SCHEMA_FILE).replaceAll(path.sep, "/");
    const sample = game ? sampleCard(game, base.files) : "";
    own[nameOf(path.join(folder, inside))] =
      `# yaml-language-server: $schema=${schema}\n${named(text, folder, game)}${sample}`;
  }
  const sources = { files: base?.files ?? own, mods: base ? [own] : [], options: {} };
  const formatted = await formatFiles(sources, { paths: Object.keys(own), prettier: prettierSettings });
  const schema = gameSchema(withoutScenarios(sources));
  return {
    ...Object.fromEntries(formatted.map(({ path: file, text }) => [file, text])),
    [path.join(folder, SCHEMA_FILE)]: `${JSON.stringify(schema, null, 2)}\n`,
  };
}

/** Gives the file that heads a template the folder's name: `dark-forest` is "Dark Forest". */
function named(text: string, folder: string, game: Game | undefined): string {
  const section = game ? "mod" : "game";
  const document = parseDocument(text);
  if (!document.has(section)) return text;
  const words = path.basename(path.resolve(folder)).split(/[\s_-]+/);
  const name = words.map(capitalised).join(" ").trim();
  if (slugOf(name) !== "") document.setIn([section, "name"], name);
  if (game) document.setIn([section, "for"], game.id);
  return document.toString({ lineWidth: 0, blockQuote: true });
}

/** One of the game's cards as a comment, to copy from. */
function sampleCard({ cards: [card] }: Game, files: Files): string {
  if (!card) return "";
  const written = Object.values(files)
    .flatMap((text) => (text.includes(card.id) ? [...parseAllDocuments(text)] : []))
    .map((document) => document.toJS({ maxAliasCount: -1 }) as { cards?: Record<string, object> } | null)
    .find((content) => content?.cards?.[card.id])?.cards![card.id];
  if (!written) return "";
  const sample = stringify({ cards: { my_card: { ...written, name: "My Card" } } }, { lineWidth: 0 });
  return `\n# To add a card, take the "# " off these lines:\n${sample.replaceAll(/^(?=.)/gm, "# ")}`;
}
