import { existsSync, realpathSync } from "node:fs";
import path from "node:path";

/** Absolute, with links followed as far as the path exists. */
export function realPath(location: string): string {
  const absolute = path.resolve(location);
  return existsSync(absolute)
    ? realpathSync(absolute)
    : path.join(realPath(path.dirname(absolute)), path.basename(absolute));
}

export function isSamePath(a: string, b: string): boolean {
  return realPath(a) === realPath(b);
}
