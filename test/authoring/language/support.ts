import { LanguageService } from "../../../src/authoring.ts";
import { BASE, yaml } from "../../pipeline/support.ts";

const RULES = yaml`
  verbs:
    # Makes a robot stronger.
    tune:
      takes: { robot: robot, by amount: number = 1 }
      text: tune {robot}
      does: increase strength of robot by amount
  expressions:
    might: total strength of my hand
  priorities:
    strongest: { among: robot, by: [highest strength] }
  cards:
    guard: { kind: robot, name: Guard, ability: gain 2 gear }
`;

export const GAME = { "base.yaml": BASE, "rules.yaml": RULES };

export const CARD = "cards:\n  sentry:\n    kind: robot\n    name: Sentry\n    ";

export const MOD = "mod: { name: Tweaks, for: workshop }\n";

/** Opens a file, of the game or of a mod, in which ‸ is the caret. */
export function open(marked: string) {
  const text = marked.replace("‸", "");
  const service = new LanguageService();
  const file = { "edited.yaml": text };
  service.update(text.startsWith(MOD) ? { files: GAME, mods: [file] } : { files: { ...GAME, ...file } });
  return { service, text, at: ["edited.yaml", marked.indexOf("‸")] as const };
}
