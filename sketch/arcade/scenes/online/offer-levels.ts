import { Refusal } from '../../formats/protocol/messages';
import { parcelLevels } from '../../online/level-parcel';
import type { RoomClient } from '../../online/RoomClient';
import type { LevelData } from '../../rules/breaker/ArcadeLevel';
import type { Page } from '../../view/Page';

const STILL_OPEN = 'Yours are open for the other modes, and for a room that you create.';

/** Why this page cannot change the room's levels just now, if it cannot. */
function obstacle({ status, player, connection }: RoomClient): string | undefined {
  if (connection.refusal) return 'The levels were not sent, since this page has left the room.';
  if (!status)
    return 'The levels were not sent, since there is no connection. Open them again when it is back.';
  return player === 0 ? undefined : "Only the room's host can change its levels.";
}

/** Starts a new match on `levels`. It asks first if that would end one that is under way. */
export function offerLevels(client: RoomClient, levels: readonly LevelData[], page: Page): void {
  const reason = obstacle(client);
  if (reason) return page.notify(reason, [STILL_OPEN]);
  const parcel = parcelLevels(levels);
  if (parcel instanceof Refusal) return page.showError(parcel.message);

  const send = (): void => {
    // The connection may have gone while the question was open.
    const lateReason = obstacle(client);
    if (lateReason) page.notify(lateReason, [STILL_OPEN]);
    else client.changeLevels(parcel);
  };
  if (!client.replica?.confirmed.steps || client.replica.confirmed.isOver) return send();
  const warning = 'A new match starts on your levels, and both scores in this one are lost.';
  page.ask('End this match?', warning, 'Start a new match', send);
}
