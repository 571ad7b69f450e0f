import type { Term } from "../../../dsl/model/program.ts";
import type { Rule } from "../../../dsl/model/vocabulary.ts";
import { constant, LIVE, made, type Code } from "../compile/code.ts";
import type { Frame } from "../compile/frame.ts";
import { readColumn } from "../compile/values.ts";
import type { Thing } from "../state/list-things.ts";

/** A kind's expression about one of its things. */
export function compileAbout(rule: Rule, thing: Thing, me: Code, frame: Frame): Code {
  return frame.scoped(frame.origin(rule), () => {
    frame.define(rule.subject, constant(thing.index));
    frame.define(rule.me, me);
    return frame.compile(rule.value as Term);
  });
}

/** Whether a card, or the card that a part is on, lies in a zone that is in play. */
export function compileInPlay(thing: Thing, frame: Frame): Code {
  const { table } = frame;
  const zone = readColumn(constant(table.zoneOf), constant((thing.whole ?? thing).index), true, frame);
  return readColumn(constant(table.inPlayOfZone), zone, false, frame);
}

/** The player for whom a thing works: as its kind says, or else its owner, or else whoever holds it or its host. */
export function compileController(thing: Thing, frame: Frame): Code {
  const { s, table } = frame;
  const card = thing.whole ?? thing;
  const owned = thing.entry.kind.worksFor ? thing : card;
  const { worksFor } = owned.entry.kind;
  if (worksFor) return compileAbout(worksFor, owned, constant(0), frame);
  const { things, holderOfZone, zoneOf } = table;
  const owners = table.column("owner").address;
  return made(() => {
    let holder = card.index;
    // Cards can be attached in a ring.
    for (let left = things.length; left > 0; left--) {
      const { index, entry } = things[holder]!.whole ?? things[holder]!;
      if (entry.kind.role !== "card") return entry.kind.role === "player" ? index : 0;
      if (s[owners + index] !== 0) return s[owners + index]!;
      if ((holder = s[holderOfZone + s[zoneOf + index]!]!) === 0) break;
    }
    return 0;
  }, LIVE);
}
