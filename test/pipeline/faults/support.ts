import { report, withBase, yaml } from "../support.ts";

export const card = (fields: string) =>
  withBase(`cards:\n  sentry: { kind: robot, name: Sentry, ${fields} }`);

const AUTOMA = yaml`
  kinds: { automa: { fields: { points: number } } }
  verbs: { next_round: increase round }
`;

const reporting = (more: string) => (text: TemplateStringsArray) =>
  report({ ...withBase(yaml(text) + more), "automa.yaml": AUTOMA });

/** The faults of a text, in a game that has only a companion. */
export const reportOn = reporting("");
export const reportInFullGame = reporting("game: { play: next_round }");
