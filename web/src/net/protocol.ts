import type * as wire from "./messages";

export type AnyAction = { kind: string };
export type Role = wire.Hello["role"];
export type Player = wire.PlayerView;
export type Stroke = wire.StrokeView;

export interface Act<Action = AnyAction> {
  type: "act";
  seq: number;
  phase_id: number | null;
  action: Action;
  // These are never sent.
  quiet?: boolean; // Its refusal needs no notice.
  dated?: number; // The action's `at` by the wall clock, which outlasts a reload and a sleep.
  settle?(isTaken: boolean): void;
}

/** A game's view: its public part and this viewer's secrets, beside what every game has. */
export type GameView<Public, Secrets, Settings> = Public &
  Secrets &
  Omit<wire.MatchView, "settings"> & { settings: Settings };

export type AnyGame = wire.MatchView & { phase: string; winners?: string[] };
export type View = wire.RoomView & { game: AnyGame | null };

type Fields = Record<string, unknown>;

/** What has changed of what everyone sees, and all of this viewer's `own` fields of the game. */
export interface Patch {
  type: "patch";
  now: number; // The game clock.
  at: number | null; // What our own clock read then, once the server knows.
  anew?: true;
  room?: Fields;
  game?: Fields | null;
  gone?: string[];
  own: Fields;
}

export type ServerFrame = wire.Reply | Patch;
