import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../components/button.tsx";
import { Problem } from "../components/diagnostics.tsx";
import { Sheet } from "../components/sheet.tsx";
import type { Fault } from "../library/attempt.ts";
import type { Dealer } from "./dealer.ts";
import type { Scene } from "./scene.ts";
import { Sitting } from "./sitting.tsx";
import { useFocusOn } from "./use-focus-on.ts";

interface PlayProps {
  readonly scene: Scene;
  readonly dealer: Dealer;
  readonly description: string | undefined;
  readonly fault: Fault | undefined;
  readonly isSaved: boolean;
  readonly onDownload: () => void;
  readonly onLeave: () => void;
  /** Notices from outside the match. */
  readonly children: ComponentChildren;
}

/** A match under way: the table of whoever has the screen, or the curtain between two people. */
export function Play(props: PlayProps): VNode {
  const { scene, dealer, description, fault, isSaved, onDownload, onLeave, children } = props;
  const [showsMenu, setShowsMenu] = useState(false);
  const [dismissed, setDismissed] = useState<Fault>();
  const tools = (
    <>
      <Button
        look="quiet"
        icon="back"
        disabled={!scene.canUndo}
        onClick={() => dealer.ask((host) => host.undo())}
      >
        Undo
      </Button>
      <Button look="quiet" icon="more" onClick={() => setShowsMenu(true)}>
        Game
      </Button>
    </>
  );
  return (
    <div class="table" data-position={scene.position} data-saved={isSaved}>
      <div class="notices stack">
        {children}
        {scene.hasOtherRules && (
          <p class="notice row spread" role="status">
            This game carries on under the rules in its save, which are not the present rules, mods and
            options.
            <Button onClick={onLeave}>New game with the present rules</Button>
          </p>
        )}
      </div>
      {scene.sight ? (
        <Sitting
          key={scene.sight.view.player}
          scene={scene}
          sight={scene.sight}
          dealer={dealer}
          isStuck={fault !== undefined && scene.isBotNext}
          onLeave={onLeave}
        >
          {tools}
        </Sitting>
      ) : (
        <Curtain scene={scene} onReady={() => dealer.ask((host) => host.sitDown())}>
          {tools}
        </Curtain>
      )}
      {fault !== undefined && fault !== dismissed && (
        <Sheet title="The rules failed" onClose={() => setDismissed(fault)}>
          <Problem error={fault}>
            <p>Nothing is lost: the game stands as it was. Choose differently, undo, or download the save.</p>
          </Problem>
        </Sheet>
      )}
      {showsMenu && (
        <Sheet title="This game" onClose={() => setShowsMenu(false)}>
          {description && <p>{description}</p>}
          <p class="soft">
            Seed {scene.seed}. {isSaved ? "It is saved in this browser." : "It is not saved in this browser."}{" "}
            A downloaded save also opens with <code>cogwright play --load</code>.
          </p>
          <Button icon="download" onClick={onDownload}>
            Download the save
          </Button>
          <Button icon="plus" onClick={onLeave}>
            New game, or load a save
          </Button>
        </Sheet>
      )}
    </div>
  );
}

interface CurtainProps {
  readonly scene: Scene;
  readonly onReady: () => void;
  readonly children: ComponentChildren;
}

function Curtain({ scene: { nextName, isBotNext }, onReady, children }: CurtainProps): VNode {
  const heading = useFocusOn<HTMLHeadingElement>(nextName);
  return (
    <div class="curtain stack">
      <h2 ref={heading} tabIndex={-1}>
        {isBotNext ? `${nextName} is thinking…` : `Pass the screen to ${nextName}`}
      </h2>
      {!isBotNext && (
        <Button look="primary" onClick={onReady}>
          Show {nextName}'s table
        </Button>
      )}
      <div class="row">{children}</div>
    </div>
  );
}
