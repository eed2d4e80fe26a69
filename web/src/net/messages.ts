// Generated from the server by `make types`. Do not edit.

export type Messages = ClientFrame | RoomAction | Reply | RoomView | MatchView;
export type ClientFrame = Hello | Act | Pong;
export type RoomAction =
  | Rename
  | Leave
  | Rest
  | SetNeed
  | ClaimSeat
  | GrantSeat
  | WriteCard
  | Skip
  | Hold
  | React
  | ChooseCards
  | RemovePack
  | OrderSeats
  | Plan
  | MakeWish
  | AddSeat
  | RenamePlayer
  | Lock
  | Manage
  | Cut
  | Pause
  | Switch
  | Adjust
  | TakeDown
  | HostsSwitch
  | Revoke
  | DeleteCard;
export type Reply = Welcome | Ack | ErrorFrame | Ping | Beat | Links | InkFrame;

export interface Hello {
  type: "hello";
  role: "player" | "audience" | "screen";
  name?: string | null;
  avatar?:
    | (
        | "fox"
        | "frog"
        | "owl"
        | "cat"
        | "pig"
        | "panda"
        | "lion"
        | "octopus"
        | "robot"
        | "ghost"
        | "alien"
        | "dragon"
        | "chick"
        | "shark"
        | "cactus"
        | "bunny"
      )
    | null;
  token?: string | null;
  host_token?: string | null;
  new_token?: string | null;
  claims?: string | null;
  host_code?: string | null;
  phone?: string | null;
  language?: string | null;
  fetches_boards?: boolean;
  takes_patches?: boolean;
}
export interface Act {
  type: "act";
  seq: number;
  phase_id?: number | string | null;
  action?: {
    [k: string]: unknown;
  };
}
export interface Pong {
  type: "pong";
  id: number;
  at: number;
}
export interface Rename {
  kind: "rename" | "take_seat";
  name: string;
  avatar?:
    | (
        | "fox"
        | "frog"
        | "owl"
        | "cat"
        | "pig"
        | "panda"
        | "lion"
        | "octopus"
        | "robot"
        | "ghost"
        | "alien"
        | "dragon"
        | "chick"
        | "shark"
        | "cactus"
        | "bunny"
      )
    | null;
}
export interface Leave {
  kind: "leave";
}
export interface Rest {
  kind: "rest";
  resting: boolean;
}
export interface SetNeed {
  kind: "need";
  player: string;
  need: string;
  on: boolean;
}
export interface ClaimSeat {
  kind: "claim_seat";
  player: string | null;
}
export interface GrantSeat {
  kind: "grant_seat";
  claimant: string;
  yes: boolean;
}
export interface WriteCard {
  kind: "write_card";
  game: string;
  text: string;
  answer?: string | null;
}
export interface Skip {
  kind: "skip";
}
export interface Hold {
  kind: "hold";
  held: boolean;
}
export interface React {
  kind: "react";
  sticker: "haha" | "love" | "wow" | "clap";
}
export interface ChooseCards {
  kind: "cards";
  language?: string | null;
  own_only?: boolean | null;
  game?: string | null;
}
export interface RemovePack {
  kind: "remove_pack";
  pack: string;
}
export interface OrderSeats {
  kind: "order_seats";
  players: string[];
}
export interface Plan {
  kind: "plan" | "start";
  game: string;
  settings?: {
    [k: string]: unknown;
  } | null;
}
export interface MakeWish {
  kind: "wish";
  who?: ("kids" | "family" | "adults" | "class" | "crowd" | "call") | null;
  minutes?: number | null;
}
export interface AddSeat {
  kind: "add_seat";
  name: string;
  avatar?:
    | (
        | "fox"
        | "frog"
        | "owl"
        | "cat"
        | "pig"
        | "panda"
        | "lion"
        | "octopus"
        | "robot"
        | "ghost"
        | "alien"
        | "dragon"
        | "chick"
        | "shark"
        | "cactus"
        | "bunny"
      )
    | null;
}
export interface RenamePlayer {
  kind: "rename_player";
  player: string;
  name: string;
}
export interface Lock {
  kind: "lock";
  locked: boolean;
}
export interface Manage {
  kind: "kick" | "hand_over";
  player: string;
  keep_out?: boolean;
}
export interface Cut {
  kind: "end_game" | "finish" | "skip_opening" | "skip_ending";
}
export interface Pause {
  kind: "pause";
  paused: boolean;
}
export interface Switch {
  kind: "allow_holds" | "safe" | "hand_out_names";
  on: boolean;
}
export interface Adjust {
  kind: "adjust";
  player: string;
  by: number;
}
/**
 * Removes one board from the gallery, or the whole gallery.
 */
export interface TakeDown {
  kind: "take_down";
  board: string | null;
}
export interface HostsSwitch {
  kind: "keep_captaincy" | "allow_cards" | "preview";
  on: boolean;
}
export interface Revoke {
  kind: "drop_remote" | "let_back_in";
}
export interface DeleteCard {
  kind: "delete_card";
  card: string;
}
export interface Welcome {
  type: "welcome";
  id: string;
  role: "player" | "audience" | "screen";
  token: string | null;
  last_seq: number;
  build: string;
}
export interface Ack {
  type: "ack";
  seq: number;
}
export interface ErrorFrame {
  type: "error";
  seq?: number;
  code: string;
  params: {
    [k: string]: string | number;
  };
  message: string;
}
export interface Ping {
  type: "ping";
  id: number;
}
export interface Beat {
  type: "beat";
}
/**
 * Sent in the lobby: the players whose links are not good.
 */
export interface Links {
  type: "links";
  quality: {
    [k: string]: "good" | "fair" | "poor";
  };
}
/**
 * Keep a canvas's first `keep` strokes and add these. It includes actions up to `seq`.
 */
export interface InkFrame {
  type: "ink";
  half: string;
  keep: number;
  strokes: StrokeView[];
  seq: number;
}
/**
 * A stroke with no points wipes the canvas. A `joined` one carries on the one before it.
 */
export interface StrokeView {
  colour: number;
  width: number;
  points: number[][];
  joined: boolean;
}
export interface RoomView {
  code: string;
  language: string;
  captain: string | null;
  stands_in_for: string | null;
  in_charge: string[];
  players: PlayerView[];
  former: PlayerView[];
  audience: number;
  claims: ClaimView[];
  host_page: boolean;
  host_connected: boolean;
  locked: boolean;
  guests_may_hold: boolean;
  guests_may_write: boolean;
  safe: boolean;
  hands_out_names: boolean;
  host_is_captain: boolean;
  host_previews: boolean;
  has_remote: boolean;
  kept_out: number;
  has_marks: boolean;
  on_a_call: boolean;
  club: string | null;
  has_free_seat: boolean;
  paused: ("captain" | "too_few" | "fault") | null;
  gallery: string | null;
  plan: PlanView | null;
  evening: EveningView | null;
  phase_id: number;
  lines: Line[];
  reactions: Reaction[];
}
export interface PlayerView {
  id: string;
  name: string;
  avatar:
    | "fox"
    | "frog"
    | "owl"
    | "cat"
    | "pig"
    | "panda"
    | "lion"
    | "octopus"
    | "robot"
    | "ghost"
    | "alien"
    | "dragon"
    | "chick"
    | "shark"
    | "cactus"
    | "bunny";
  connected: boolean;
  present: boolean;
  resting: boolean;
  needs: string[];
  tint?: number;
  phoneless?: true;
  key?: string;
}
export interface ClaimView {
  claimant: string;
  player: string;
  anyone_may_grant: boolean;
  granters: string[];
}
export interface PlanView {
  game: string;
  settings: {
    [k: string]: unknown;
  };
  presets: {
    [k: string]: {
      [k: string]: unknown;
    };
  };
  is_untouched: boolean;
  takes_wishes: boolean;
  wish: Wish | null;
  follows_wish: boolean;
  players_needed: number;
  players_missing: number;
  minutes: number;
  cards: CardsView | null;
}
/**
 * The two things that the lobby asks.
 */
export interface Wish {
  who?: "kids" | "family" | "adults" | "class" | "crowd" | "call";
  minutes?: number;
}
/**
 * The planned game's cards. `missing` is how many the built-in deck will have to add.
 */
export interface CardsView {
  form: "words" | "questions";
  languages: string[];
  packs: PackView[];
  written: {
    [k: string]: number;
  };
  own: number;
  own_only: boolean;
  missing: number;
  left_out: number;
}
export interface PackView {
  id: string;
  name: string;
  cards: number;
  is_lent?: true;
}
export interface EveningView {
  games: number;
  stars: {
    [k: string]: number;
  };
}
/**
 * What the compère says, and when on the game clock.
 */
export interface Line {
  id: number;
  kind: string;
  text: string;
  at: number;
  ends: number;
  is_fleeting?: boolean;
}
export interface Reaction {
  by: string;
  sticker: "haha" | "love" | "wow" | "clap";
  at: number;
}
/**
 * The fields of `game` that every game has.
 */
export interface MatchView {
  name: string;
  settings: {
    [k: string]: unknown;
  };
  scores: {
    [k: string]: number;
  };
  waiting_for: string[];
  anyone_may_skip: boolean;
  skippers: string[];
  may?: {
    [k: string]: true | string[];
  };
  opening_ends?: number;
  own_cards_left?: number;
  auto?: AutoView;
  best?: number;
  awards?: Award[];
  ending?: EndingView;
  acts_begun?: string[];
}
export interface AutoView {
  moves_on_at: number | null;
  hold: Hold1 | null;
  holders: string[];
  deserted: boolean;
  clock_runs: boolean;
}
export interface Hold1 {
  by: string;
  ends: number | null;
}
/**
 * `value` is a count or milliseconds, as fits the kind.
 */
export interface Award {
  kind: string;
  players: string[];
  value: number;
}
export interface EndingView {
  act: string;
  ends: number;
}

export const WIDTH = 1000 as const;
export const HEIGHT = 1500 as const;
export const ERASER = 7 as const;
export const FINAL = {"refused":4000,"replaced":4001,"damaged":4002,"kicked":4003} as const;
export const MAX_FRAME = 65536 as const;
export const MAX_MEGABYTES = 5 as const;
