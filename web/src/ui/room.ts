/** How components reach the room. A screen is a function of the view. */

import { createContext } from "preact";
import { useContext, useLayoutEffect, useReducer } from "preact/hooks";
import type { Party } from "../net/party";
import type { Action, Player, View } from "../net/protocol";
import { list, t } from "./text";

export class Room {
  readonly me: string;
  readonly act: Party["act"];

  constructor(
    readonly party: Party,
    readonly view: View,
  ) {
    this.me = party.me;
    this.act = party.act;
  }

  get isCaptain(): boolean {
    return this.me === this.view.captain || this.me === "host";
  }

  get seat(): Player | undefined {
    return this.view.players.find((player) => player.id === this.me);
  }

  player = (id: string | null | undefined): Player | undefined =>
    [...this.view.players, ...this.view.former].find((player) => player.id === id);

  name = (id: string | null | undefined): string =>
    id === "host" ? t("host") : (this.player(id)?.name ?? "");

  names = (ids: string[], most?: number): string => list(ids.map(this.name), most);

  /** Lets a button answer the finger before the server has. */
  isSending(kind: Action["kind"]): boolean {
    const { pending } = this.party;
    return pending.some((act) => act.action.kind === kind && act.phase_id === this.view.phase_id);
  }
}

export const RoomContext = createContext<Room | null>(null);

export function useRoom(): Room {
  return useContext(RoomContext) as Room;
}

/** Renders again whenever the party changes. */
export function useLive(party: Party): Room | null {
  const [, refresh] = useReducer((n: number, _: unknown) => n + 1, 0);
  useLayoutEffect(() => party.subscribe(() => refresh(null)), [party]);
  return party.view && new Room(party, party.view);
}
