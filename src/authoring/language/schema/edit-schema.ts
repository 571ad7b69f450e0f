import type { Schema } from "../../../pipeline/validate/find-violations.ts";

const naming = (description: string): Schema => ({
  description: `${description} It is named by its text, its id or its position from 1.`,
  type: ["string", "number", "boolean"],
});

export const REMOVE: Schema = {
  description: "In a mod: takes this entry or key away.",
  enum: [true, "yes", "Yes", "YES"],
};

const EDIT: Schema = {
  type: "object",
  additionalProperties: false,
  minProperties: 1,
  properties: {
    insert: { description: "A new item, which goes last unless told." },
    move: naming("The item to move, which goes last unless told."),
    drop: naming("The item to take out."),
    change: naming("The item to replace."),
    to: { description: "What it becomes. If both are maps, they merge." },
    before: naming("The item that it goes before."),
    after: naming("The item that it goes after."),
  },
  dependencies: { change: ["to"], to: ["change"] },
};

/** One edit stands for a list of one. */
export const EDITS: Schema = {
  ...EDIT,
  description: "In a mod: changes to this list, in order.",
  type: ["array", "object"],
  items: EDIT,
};
