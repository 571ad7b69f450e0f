// What the terminal and the page both show, as plain text.
import { listed } from "../../dsl/english/words.ts";
import { interval, percent, points, signed, whole } from "./figures.ts";
import type { Comparison } from "./judge.ts";
import type { Estimate, Spread } from "./statistics.ts";
import { DEAD, DOMINANT, type CardRecord } from "./summarise-cards.ts";
import { UNFAIR, type Report, type Simulation, type WinRecord } from "./summarise.ts";

export interface ReportTable {
  readonly id: "seats" | "bots" | "spreads" | "cards" | "criteria" | "measures";
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** How many of its first columns hold words rather than numbers. */
  readonly wordColumns: number;
  readonly note?: string;
}

export interface Finding {
  readonly title: string;
  readonly text: string;
  readonly tone: "clear" | "note" | "alarm";
}

const WIN_HEAD = ["Wins", "Shared", "Win rate", "95% interval", "Mean score"];
const MISSING = "-";
const NAMED_IN_FINDING = 12;

/** How the games ended, a line each. */
export function outcomesOf({ games, finished, capped, errors, draws, endings }: Simulation): string[] {
  const line = (name: string, count: number): string =>
    `${name}: ${whole(count)} (${percent(games && count / games)})`;
  const others = Object.entries({
    Draws: draws,
    "Stopped at the cap": capped,
    "Stopped by an error": errors,
  });
  return [
    line("Finished by the rules", finished),
    ...Object.entries(endings).flatMap(([reason, count]) => (reason ? line(`  ${reason}`, count) : [])),
    ...others.flatMap(([name, count]) => (count > 0 ? line(name, count) : [])),
  ];
}

export function simulationTables({ seats, bots, report }: Simulation): ReportTable[] {
  const winCells = ({ wins, shared, winRate, meanScore }: WinRecord): string[] => [
    whole(wins),
    whole(shared),
    ...cellsOf(winRate, percent),
    meanScore.toFixed(2),
  ];
  const bySeat = seats.map((record, i) => [`${i + 1} ${record.seat}`, ...winCells(record)]);
  const byBot = bots.map((record) => [
    record.bot + (record.seats > 1 ? ` (${record.seats} seats)` : ""),
    ...winCells(record),
  ]);
  const repeatsSeats =
    bots.length === 1 || bots.every(({ bot }, i) => bot === seats[i]!.seat && bots.length === seats.length);
  const tables: ReportTable[] = [
    { id: "seats", head: ["Seat", ...WIN_HEAD], rows: bySeat, wordColumns: 1 },
    { id: "bots", head: ["Bot", ...WIN_HEAD], rows: repeatsSeats ? [] : byBot, wordColumns: 1 },
    ...(report ? reportTables(report) : []),
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}

function reportTables({ length, scores, cards, neverDecide }: Report): ReportTable[] {
  const spreadRow = (name: string, spread: Spread | null): string[][] =>
    spread
      ? [
          [
            name,
            spread.mean.toFixed(1),
            spread.deviation.toFixed(1),
            ...[spread.min, spread.low, spread.median, spread.high, spread.max].map(whole),
          ],
        ]
      : [];
  return [
    {
      id: "spreads",
      head: ["Spread", "Mean", "Deviation", "Least", "5%", "Median", "95%", "Most"],
      rows: [...spreadRow("Choices in a game", length), ...spreadRow("A player's score", scores)],
      wordColumns: 1,
    },
    {
      id: "cards",
      head: ["Card", "Kind", "Flag", "Offered", "Taken", "Worth", "95% interval"],
      rows: cards.map(({ name, kind, flag, offered, takeRate, worth, significant }) => [
        name,
        kind,
        flag ?? (significant ? (worth!.value > 0 ? "helps" : "hurts") : ""),
        offered === null ? MISSING : whole(offered),
        takeRate ? percent(takeRate.value) : MISSING,
        ...cellsOf(worth, points),
      ]),
      wordColumns: 3,
      note: "Worth is the points of win rate that a card adds for a player who gets it, measured from shuffles and by withholding it. Offers count once for each seat in each game. Flags allow for the number of cards tested.",
    },
    {
      id: "criteria",
      head: ["List", "Criterion that never decides", "Applied"],
      rows: neverDecide.map(({ list, position, rule, applied }) => [
        list,
        `${position}. ${rule.trim().replaceAll(/\s+/g, " ")}`,
        whole(applied),
      ]),
      wordColumns: 2,
    },
  ];
}

/** The answers that a report is run for. */
export function findingsOf({ seats }: Simulation, { cards }: Report): Finding[] {
  const finding = (title: string, names: readonly string[]): Finding => {
    const more = names.length > NAMED_IN_FINDING ? [`${whole(names.length - NAMED_IN_FINDING)} more`] : [];
    return {
      title,
      text: names.length > 0 ? listed([...names.slice(0, NAMED_IN_FINDING), ...more]) : "none",
      tone: names.length === 0 ? "clear" : "alarm",
    };
  };
  const flagged = (flag: CardRecord["flag"], figure: (card: CardRecord) => string): string[] =>
    cards.filter((card) => card.flag === flag).map((card) => `${card.name} (${figure(card)})`);
  const worth = (card: CardRecord): string => points(card.worth!.value);
  const unfair = finding(
    `Unfair seats (over ${100 * UNFAIR} points from a fair share)`,
    seats.flatMap((seat, i) =>
      seat.unfair ? `seat ${i + 1} (${points(seat.winRate.value - seat.fairRate)})` : [],
    ),
  );
  const essential = finding("Essential (dominant, but never shuffled)", flagged("essential", worth));
  const doubtful = finding(
    "Perhaps dominant, but needing more games",
    cards
      .filter((card) => !card.significant && (card.worth?.value ?? 0) > DOMINANT)
      .map((card) => `${card.name} (${worth(card)})`),
  );
  const unmeasured = finding(
    "Too rarely dealt or picked to measure",
    cards.filter((card) => !card.worth && !card.flag).map(({ name }) => name),
  );
  return [
    seats[0]!.unfair === null
      ? { ...unfair, text: "unknown unless the bots are rotated", tone: "note" }
      : unfair,
    ...(cards.length === 0
      ? []
      : [
          finding(`Dominant (worth over ${100 * DOMINANT} points)`, flagged("dominant", worth)),
          finding(
            `Dead (taken in under ${100 * DEAD}% of offers)`,
            flagged("dead", (card) => percent(card.takeRate!.value)),
          ),
          finding(
            "Never played",
            cards.filter(({ taken }) => taken === 0).map(({ name }) => name),
          ),
          ...[doubtful, essential, unmeasured].flatMap((each): Finding[] =>
            each.tone === "clear" ? [] : [{ ...each, tone: "note" }],
          ),
        ]),
  ];
}

export function comparisonTables({ measures, cards }: Comparison): ReportTable[] {
  const tables: ReportTable[] = [
    {
      id: "measures",
      head: ["Measure", "Without", "With", "Difference", "95% interval"],
      rows: measures.map(({ sort, name, before, after, difference }) =>
        sort === "seat" || sort === "bot"
          ? [name, percent(before), percent(after), ...cellsOf(difference, points)]
          : [name, before.toFixed(1), after.toFixed(1), ...cellsOf(difference, signed)],
      ),
      wordColumns: 1,
    },
    {
      id: "cards",
      head: ["New or changed", "Offered", "Taken", "Worth without", "Worth with", "95% interval"],
      rows: cards.map(({ name, offered, taken, before, after }) => [
        name,
        whole(offered),
        offered ? percent(taken / offered) : MISSING,
        before ? points(before.value) : MISSING,
        ...cellsOf(after, points),
      ]),
      wordColumns: 1,
    },
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}

function cellsOf(estimate: Estimate | null, word: (value: number) => string): string[] {
  return estimate ? [word(estimate.value), interval(estimate, word)] : [MISSING, MISSING];
}
