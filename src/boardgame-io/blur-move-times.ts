import type { Server, StorageAPI } from "boardgame.io";

const HOUR = 60 * 60 * 1000;

/**
 * The lobby tells anyone when a match was last updated, so a rival who kept asking could count secret choices.
 * The hour is enough for clearing out old matches.
 */
export function blurMoveTimes(db: StorageAPI.Async | StorageAPI.Sync): void {
  const store = db.setMetadata.bind(db);
  const blurred = (metadata: Server.MatchData): Server.MatchData => {
    const { createdAt, updatedAt } = metadata;
    return { ...metadata, updatedAt: updatedAt - ((updatedAt - createdAt) % HOUR) };
  };
  Object.assign(db, {
    setMetadata: (id: string, metadata: Server.MatchData) => store(id, blurred(metadata)),
  });
}
