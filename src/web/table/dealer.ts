import { wrap, type Remote } from "comlink";
import type { Fault, Outcome } from "../library/attempt.ts";
import type { Sources } from "../library/sources.ts";
import { readRecord, updateRecord } from "../library/storage.ts";
import type { Host } from "./host.ts";
import type { Lid, Scene } from "./scene.ts";

export interface MatchState {
  /** Undefined until the game is compiled and any kept match is restored. */
  readonly lid?: Outcome<Lid>;
  readonly scene?: Scene;
  /** Why the latest request changed nothing. */
  readonly fault?: Fault | undefined;
  /** Why the browser's storage cannot be read or written. */
  readonly storageError?: unknown;
  /** The save that the browser's storage holds. */
  readonly kept?: string | undefined;
}

const OTHER_TAB =
  "Another tab has played on, so this one is no longer saved. Reload to join that game, or download this one from the game menu.";
const NO_WORKER = "The rules could not be started in this browser. Reload to try again.";

/** The page's side of the worker: it sends requests, lets the bots move and keeps each new position. */
export class Dealer {
  readonly host: Remote<Host>;
  private readonly worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  private readonly key: string;
  private readonly show: (state: MatchState) => void;
  private state: MatchState = {};
  private saving: Promise<void> = Promise.resolve();
  private opening: Promise<void> | undefined;
  private requests = 0;

  constructor(game: string, show: (state: MatchState) => void) {
    this.host = wrap<Host>(this.worker);
    this.key = `${game}/table`;
    this.show = show;
    this.worker.addEventListener("error", () => this.set({ lid: { fault: { message: NO_WORKER } } }));
  }

  async useRules(sources: Sources): Promise<void> {
    const lid = await this.host.useRules(sources);
    if (this.opening && this.state.scene) await this.ask((host) => host.refresh());
    await (this.opening ??= this.resume());
    this.set({ lid });
  }

  /** Tells whether the request went through. */
  async ask(request: (host: Remote<Host>) => Promise<Outcome<Scene>>): Promise<boolean> {
    this.requests++;
    const { value: scene, fault } = await request(this.host);
    this.requests--;
    this.set(scene ? { scene, fault: undefined } : { fault });
    if (!scene) return false;
    this.saving = this.saving.then(() => this.keep());
    // A request that is still on its way, such as an undo, may leave the bots nothing to do.
    if (scene.isBotNext && this.requests === 0) void this.ask((host) => host.playBots());
    return true;
  }

  dismissFault(): void {
    this.set({ fault: undefined });
  }

  close(): void {
    this.worker.terminate();
  }

  private async resume(): Promise<void> {
    try {
      const kept = await readRecord<string>(this.key);
      this.set({ kept });
      if (kept !== undefined) await this.ask((host) => host.restore(kept));
    } catch (storageError) {
      this.set({ storageError });
    }
  }

  private async keep(): Promise<void> {
    const { kept, scene } = this.state;
    if (scene!.save === kept) return;
    try {
      await updateRecord<string>(this.key, (stored) => {
        if (stored !== kept) throw new Error(OTHER_TAB);
        return scene!.save;
      });
      this.set({ kept: scene!.save, storageError: undefined });
    } catch (storageError) {
      this.set({ storageError });
    }
  }

  private set(change: MatchState): void {
    this.show((this.state = { ...this.state, ...change }));
  }
}
