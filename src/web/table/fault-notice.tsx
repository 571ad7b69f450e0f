import type { ComponentChildren, VNode } from "preact";
import { Diagnostics } from "../components/diagnostics.tsx";
import type { Fault } from "./scene.ts";

interface FaultNoticeProps {
  readonly fault: Fault | undefined;
  readonly children?: ComponentChildren;
}

export function FaultNotice({ fault, children }: FaultNoticeProps): VNode | null {
  if (!fault) return null;
  return (
    <div class="stack" role="alert">
      {children}
      {fault.diagnostics ? (
        <Diagnostics diagnostics={fault.diagnostics} />
      ) : (
        <p class="problem">{fault.message}</p>
      )}
    </div>
  );
}
