import type { VNode } from "preact";
import type { ListTrace, Reason } from "../../index.ts";
import { classes } from "../components/classes.ts";
import { Words } from "./marks.tsx";

/** The steps that an automa tried and the choices that it made, each with the lists that narrowed it. */
export function Why({ reasons }: { reasons: readonly Reason[] }): VNode {
  return (
    <ol class="reasons">
      {reasons.map(({ sort, about, outcome, lists }) =>
        sort === "step" ? (
          <li class={classes("step", outcome === "done" && "is-done")}>
            <span>{about}</span> <span class="soft">{outcome}</span>
          </li>
        ) : (
          <li class="panel stack">
            <p>
              <span class="soft">{about}</span>
              <br />
              <strong>
                <Words text={outcome} />
              </strong>
            </p>
            {lists.map((list) => (
              <Narrowing list={list} />
            ))}
          </li>
        ),
      )}
    </ol>
  );
}

function Narrowing({ list: { name, candidates, trace } }: { list: ListTrace }): VNode {
  const left = [candidates, ...trace.map(({ kept }) => kept)];
  return (
    <div class="narrowing">
      <h3 class="eyebrow">{name || "Candidates"}</h3>
      <details>
        <summary>Among {candidates.length}</summary>
        <Names names={candidates} />
      </details>
      <ol>
        {trace.map(({ rule, kept }, i) =>
          kept.length < left[i]!.length ? (
            <li>
              <strong>{rule}</strong>
              <Names names={kept} />
            </li>
          ) : (
            <li class="soft">{rule}: no change</li>
          ),
        )}
      </ol>
      {left.at(-1)!.length > 1 && <p class="soft">The tie goes to the first.</p>}
    </div>
  );
}

function Names({ names }: { names: readonly string[] }): VNode {
  return (
    <ul class="names">
      {(names.length > 0 ? names : ["nobody"]).map((name) => (
        <li>{name}</li>
      ))}
    </ul>
  );
}
