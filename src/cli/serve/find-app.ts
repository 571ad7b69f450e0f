import { existsSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "../../index.ts";

/** The folder of the built app, which lies beside the built command. */
export function findApp(): string {
  const folder = fileURLToPath(new URL("web", import.meta.url));
  if (!existsSync(path.join(folder, "index.html")))
    throw new InputError('The web app has not been built. Run "npm install" in Cogwright\'s folder.');
  return folder;
}
