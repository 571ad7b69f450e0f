import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../components/button.tsx";
import { Problem } from "../components/diagnostics.tsx";
import { download } from "../components/download.ts";
import { Refusal } from "../components/refusal.tsx";
import { Waiting } from "../components/waiting.tsx";
import type { ScreenProps } from "../library/shelf.ts";
import { Play } from "./play.tsx";
import type { Seating } from "./scene.ts";
import { SetUp } from "./set-up.tsx";
import { useMatch } from "./use-match.ts";
import "./styles/palette.css";
import "./styles/layout.css";
import "./styles/zones.css";
import "./styles/set-up.css";
import "./styles/things.css";
import "./styles/cards.css";
import "./styles/tracks.css";
import "./styles/grid.css";
import "./styles/side.css";

export function Table({ shelf }: ScreenProps): VNode {
  const [{ lid, scene, fault, storageError, kept }, dealer] = useMatch(shelf);
  const [isSettingUp, setSettingUp] = useState(false);
  if (!lid) return <Waiting />;
  const save = scene?.save ?? kept;
  const onDownload = (): void => download(`${shelf.id}.save.json`, save!);
  const setUp = (wanted: boolean): void => {
    dealer.dismissFault();
    setSettingUp(wanted);
  };
  const open = async (request: Parameters<typeof dealer.ask>[0]): Promise<void> => {
    if (await dealer.ask(request)) setSettingUp(false);
  };
  const storage = storageError !== undefined && <Refusal error={storageError} />;
  if (scene && !isSettingUp)
    return (
      <Play
        scene={scene}
        dealer={dealer}
        description={lid.value?.description}
        fault={fault}
        isSaved={kept === scene.save}
        onDownload={onDownload}
        onLeave={() => setUp(true)}
      >
        {storage}
      </Play>
    );
  return (
    <div class="page stack table-set-up">
      {storage}
      {save !== undefined && !scene?.isOver && (
        <section class="panel stack" aria-label="Your game in progress">
          <p>
            {scene ? "You have a game in progress." : "The game that this browser keeps could not be opened."}{" "}
            Starting or loading another replaces it.
          </p>
          <div class="row">
            {scene && <Button onClick={() => setUp(false)}>Back to the game</Button>}
            <Button icon="download" onClick={onDownload}>
              Download its save
            </Button>
          </div>
        </section>
      )}
      <Problem error={lid.fault} />
      <SetUp
        lid={lid.value}
        last={scene && (JSON.parse(scene.save) as Seating)}
        onStart={(seating) => open((host) => host.start(seating))}
        onLoad={(file) => open((host) => host.load(file))}
      />
      <Problem error={fault} />
    </div>
  );
}
