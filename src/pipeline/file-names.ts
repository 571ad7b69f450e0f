export const YAML_FILE = /\.ya?ml$/i;

/** Files and folders that are never part of a game. */
export function isPassedOver(name: string): boolean {
  return name.startsWith(".") || name === "node_modules";
}
