import { useEffect, useMemo, useState } from "preact/hooks";
import type { Shelf } from "../library/shelf.ts";
import { Dealer, type MatchState } from "./dealer.ts";

export function useMatch({ id, sources }: Shelf): [MatchState, Dealer] {
  const [state, setState] = useState<MatchState>({});
  const dealer = useMemo(() => new Dealer(id, setState), [id]);
  useEffect(() => () => dealer.close(), [dealer]);
  useEffect(() => void dealer.useRules(sources), [dealer, sources]);
  return [state, dealer];
}
