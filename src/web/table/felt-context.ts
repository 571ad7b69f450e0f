import { createContext, type Context } from "preact";
import { useContext } from "preact/hooks";
import type { Choice, ResourceView, View } from "../../index.ts";
import type { Arrangement } from "./arrange.ts";

/** What every thing on the table needs to draw itself and to answer a click. */
export interface Felt extends Arrangement {
  readonly view: View;
  /** The legal choices, by the id of the thing that each is about. */
  readonly offers: ReadonlyMap<string, readonly Choice[]>;
  /** Matches an amount of any resource that has a look; its group is a key of `resources`. */
  readonly amounts: RegExp | undefined;
  readonly resources: ReadonlyMap<string, ResourceView>;
  /** Pieces are drawn as whole cards. */
  readonly isCloseUp?: boolean;
  /** Makes the one choice about a thing, or else shows the thing with any choices about it. */
  readonly pick: (id: string) => void;
  readonly browse: (title: string, ids: readonly string[]) => void;
}

export const FeltContext: Context<Felt> = createContext<Felt>(undefined as never);

export function useFelt(): Felt {
  return useContext(FeltContext);
}

export function indexResources(view: View): Pick<Felt, "amounts" | "resources"> {
  const resources = new Map(
    view.resources
      .filter(({ colour, sign }) => colour ?? sign)
      .flatMap((resource) => [resource.name, resource.plural].map((name) => [name, resource] as const)),
  );
  const names = [...resources.keys()]
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replaceAll(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const amounts = names.length > 0 ? new RegExp(`(?<=\\d )(${names.join("|")})(?!\\p{L})`, "u") : undefined;
  return { amounts, resources };
}
