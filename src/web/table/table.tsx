import type { VNode } from "preact";
import { Problem } from "../components/diagnostics.tsx";
import type { ScreenProps } from "../library/shelf.ts";
import { compile } from "../library/sources.ts";

export function Table({ shelf }: ScreenProps): VNode {
  const { game, error } = compile(shelf.sources);
  return <div class="page">{game ? <p>{game.description}</p> : <Problem error={error} />}</div>;
}
