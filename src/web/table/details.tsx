import type { VNode } from "preact";
import type { Detail } from "../../index.ts";
import { classes } from "../components/classes.ts";
import { Amount, Pawn, suitClass, Token, Words } from "./marks.tsx";

/** More pieces than this are given as a number. */
const MOST_PIECES = 12;

interface DetailsProps {
  readonly details: readonly Detail[];
  /** Whose pieces they are. */
  readonly seat?: number | undefined;
}

/** A thing's fields, as a run of small labels. */
export function Details({ details, seat }: DetailsProps): VNode | null {
  if (details.length === 0) return null;
  return (
    <ul class="details">
      {details.map((detail) => (
        <li key={detail.id} data-type={detail.type} data-as={detail.as} title={detail.name}>
          <DetailWords detail={detail} seat={seat} />
        </li>
      ))}
    </ul>
  );
}

function DetailWords({ detail, seat }: { detail: Detail; seat: number | undefined }): VNode {
  const { name, words, type, as, amount, mentions } = detail;
  if (as === "pieces" && amount !== undefined && amount > 0 && amount <= MOST_PIECES)
    return <Pawns count={amount} seat={seat} label={`${name} ${words}`} />;
  // A field without its name on show keeps it for a screen reader.
  const label = <span class={as === "bare" && words ? "unseen" : words ? "name" : undefined}>{name}</span>;
  if (type === "bundle" && mentions.length > 0)
    return (
      <>
        {label}{" "}
        {mentions.map((resource) => (
          <Amount id={resource.id} amount={resource.amount!} />
        ))}
      </>
    );
  const isTags =
    as === "bare" && type === "list" && mentions.length > 0 && mentions.every(({ role }) => role === "value");
  const [only] = mentions.length === 1 && type === "thing" ? mentions : [];
  return (
    <>
      <Token of={detail} />
      {label} {only?.role === "player" && <Pawn seat={only.seat} />}
      {only?.role === "resource" && <Token of={only} />}
      <b>
        <Words text={isTags ? mentions.map((each) => each.name).join(" · ") : words} />
      </b>
      {detail.limit !== undefined && ` of ${detail.limit}`}
    </>
  );
}

export function Pawns({
  count,
  seat,
  label,
}: {
  count: number;
  seat: number | undefined;
  label: string;
}): VNode {
  return (
    <span class="pawns" role="img" aria-label={label} title={label}>
      {Array.from({ length: count }, () => (
        <Pawn seat={seat} />
      ))}
    </span>
  );
}

/** The one or two values that a card carries in its corner. */
export function Corners({ details }: DetailsProps): VNode {
  return (
    <>
      {details
        .filter(({ as, words, type }) => as === "corner" && (words || type === "flag"))
        .map(({ id, name, words, sign }) => (
          <span key={id} class={classes("corner", suitClass(words))} title={name}>
            <span class="unseen">{name} </span>
            <Token of={sign ? { sign } : {}} />
            {words}
          </span>
        ))}
    </>
  );
}
