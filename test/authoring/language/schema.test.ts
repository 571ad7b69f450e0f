import { readdirSync } from "node:fs";
import { Ajv } from "ajv";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { gameSchema } from "../../../src/authoring.ts";
import { bundledGames, loadSources } from "../../../src/node.ts";
import { BASE, yaml } from "../../pipeline/support.ts";

/** Strict about the schema itself, so that a keyword that an editor would not know is refused. */
function validatorOf(schema: object) {
  const ajv = new Ajv({ strictTypes: false, inlineRefs: false, code: { optimize: false } });
  const validate = ajv.compile(schema);
  return (text: string) => (validate(parse(text)) ? "valid" : ajv.errorsText(validate.errors));
}

test.each(bundledGames())("every file and mod of %s is valid", async (name) => {
  const { files } = await loadSources(name, {}, true);
  const judge = validatorOf(gameSchema(await loadSources(name, {}, false)));
  for (const [path, text] of Object.entries(files)) expect(judge(text), path).toBe("valid");
  for (const entry of readdirSync(`content/${name}/mods`)) {
    const mods = [`content/${name}/mods/${entry}`];
    for (const [path, text] of Object.entries((await loadSources(name, { mods }, true)).mods[0]!)) {
      // The cards of a mod with kinds or enums of its own need a schema made with that mod.
      const own =
        /^(kinds|enums):/m.test(text) && validatorOf(gameSchema(await loadSources(name, { mods }, false)));
      expect((own || judge)(text), path).toBe("valid");
    }
  }
});

describe("a game's schema", () => {
  const more = yaml`
    kinds:
      tool:
        fields:
          # How much room it takes.
          size: { type: number, required: true, max: 3 }
          stripes: list of colour
    cards:
      saw: { kind: tool, name: Saw, size: 1 }
    scripts:
      "001": { kind: tool }
    priorities:
      biggest: { among: tool, by: [highest size] }
  `;
  const schema = gameSchema({ files: { "base.yaml": BASE, "more.yaml": more } });
  const judge = validatorOf(schema);

  test.each([
    "cards: { axe: { kind: tool, name: Axe, size: 2, stripes: [red, green] } }",
    "cards: { axe: { kind: tool, name: Axe, size: 2, stripes: red } }",
    "cards: { bot: { kind: robot, name: Bot, used: yes, paint: red, ability: } }",
    "cards: { axe: { script: '001', name: Axe, size: 2 } }",
    "cards: { saw: { size: 3 } }",
    "cards: { saw: { remove: true } }",
    "cards: { saw: { stripes: { remove: true } } }",
    "cards:",
    "resources: { wood: }",
    "game: { players: 3 }",
    "zones: { deck: { seen_by: { remove: true } } }",
    "enums: { colour: { edit: [{ insert: blue, after: red }] } }",
    "priorities: { biggest: { by: { edit: [{ change: 1, to: lowest size }] } } }",
  ])("takes %j", (text) => {
    expect(judge(text)).toBe("valid");
  });

  test.each([
    ["cards: { axe: { kind: tool, name: Axe, size: 2, strength: 2 } }", "additional properties"],
    ["cards: { axe: { kind: tool, name: Axe } }", "required property 'size'"],
    ["cards: { axe: { kind: tool, name: Axe, size: 4 } }", "<= 3"],
    ["cards: { axe: { kind: tool, name: Axe, size: two } }", "integer"],
    ["cards: { axe: { kind: tol, name: Axe } }", "allowed values"],
    ["cards: { axe: { kind: tool, size: 1 } }", "required property 'name'"],
    ["cards: { axe: { kind: tool, name: Axe, size: 1, stripes: [blue] } }", "allowed values"],
    ["cards: { axe: { kind: tool, name: Axe, size: 1, stripes: blue } }", "allowed values"],
    ["cards: { Big Axe: { kind: tool, name: Axe, size: 1 } }", "pattern"],
    ["cards: { sew: { size: 3 } }", "required property 'kind'"],
    ["cards: { saw: { sise: 3 } }", "additional properties"],
    ["cards: { saw: { size: big } }", "integer"],
    ["cards: { saw: { remove: maybe } }", "allowed values"],
    ["crads: {}", "additional properties"],
    ["mod: { name: Mine }", "required property 'for'"],
    ["zones: { deck: { seen_by: all } }", "allowed values"],
    ["priorities: { biggest: { by: { edit: [{ delete: 1 }] } } }", "additional properties"],
  ])("refuses %j", (text, complaint) => {
    expect(judge(text)).toContain(complaint);
  });

  test("describes a field by the comment above it, and its type", () => {
    expect(schema).toHaveProperty(
      ["definitions", "kind.tool", "properties", "size", "description"],
      "How much room it takes. A number.",
    );
  });
});
