// Generated from the server by `make types`. Do not edit.

export type Protocol =
  | ClientFrame
  | RoomAction
  | TadaaamAction
  | DawakAction
  | Reply
  | RoomView
  | MatchView
  | TadaaamPublic
  | TadaaamSecrets
  | TadaaamSettings
  | DawakPublic
  | DawakSecrets
  | DawakSettings;
export type ClientFrame = Hello | Act | Pong;
export type RoomAction =
  | WriteCard
  | Rename
  | Leave
  | Rest
  | SetNeed
  | ClaimSeat
  | GrantSeat
  | Skip
  | ChooseCards
  | RemovePack
  | OrderSeats
  | Plan
  | Start
  | EndGame
  | SkipOpening
  | SetPause
  | Lock
  | Kick
  | HandOver
  | TakeDown;
export type TadaaamAction =
  | Choose
  | Swap
  | Draw
  | Correct
  | Finish
  | Open
  | Guess
  | NoIdea
  | Overrule
  | Shouted
  | Slip
  | NextBoard
  | Warn
  | Agree
  | Favourite;
export type DawakAction = Moderate | Verdict | Pick | AwardCard | Punch | Grab | UndoRuling | NextCard;
export type Reply = Welcome | Ack | ErrorFrame | Ping | Links | InkFrame;
export type TadaaamPublic = ChoosingView | DrawingView | ClosedView | GuessingView | AnswerView | FinaleView;
export type DawakPublic =
  | RollingView
  | ReadingView
  | QuestionView
  | AnsweringView
  | TieView
  | TaskView
  | SnatchView
  | ReviewView
  | ResultView
  | PodiumView;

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
export interface WriteCard {
  kind: "write_card";
  game: string;
  text: string;
  answer?: string | null;
}
export interface Rename {
  kind: "rename";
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
  need: "young" | "peeks" | "no_stunts";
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
export interface Skip {
  kind: "skip";
}
export interface ChooseCards {
  kind: "cards";
  language?: string | null;
  own_only?: boolean | null;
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
  kind: "plan";
  game: string;
  settings?: {
    [k: string]: unknown;
  } | null;
}
export interface Start {
  kind: "start";
  game: string;
  settings?: {
    [k: string]: unknown;
  } | null;
}
export interface EndGame {
  kind: "end_game";
}
export interface SkipOpening {
  kind: "skip_opening";
}
export interface SetPause {
  kind: "pause";
  paused: boolean;
}
export interface Lock {
  kind: "lock";
  locked: boolean;
}
export interface Kick {
  kind: "kick";
  player: string;
}
export interface HandOver {
  kind: "hand_over";
  player: string;
}
/**
 * Removes one board from the gallery, or the whole gallery.
 */
export interface TakeDown {
  kind: "take_down";
  board: string | null;
}
export interface Choose {
  kind: "choose";
  number?: number | null;
  word?: string | null;
}
export interface Swap {
  kind: "swap";
}
export interface Draw {
  kind: "stroke";
  colour: number;
  width: number;
  /**
   * @minItems 1
   */
  points: number[][];
  joined?: boolean;
  at?: number | null;
}
export interface Correct {
  kind: "undo" | "clear";
}
export interface Finish {
  kind: "done" | "resume";
}
export interface Open {
  kind: "open";
}
export interface Guess {
  kind: "guess";
  text: string;
  at?: number | null;
}
export interface NoIdea {
  kind: "no_idea";
}
export interface Overrule {
  kind: "accept" | "strike";
  player: string;
}
export interface Shouted {
  kind: "shouted";
  player?: string | null;
}
export interface Slip {
  kind: "slip";
  player: string;
}
export interface NextBoard {
  kind: "next";
}
export interface Warn {
  kind: "warn";
  player: string;
}
export interface Agree {
  kind: "agree";
  yes: boolean;
}
export interface Favourite {
  kind: "favourite";
  board: string;
}
export interface Moderate {
  kind: "roll" | "ask" | "another" | "discard" | "snatch_off";
}
export interface Verdict {
  kind: "verdict";
  right: boolean;
  player?: string | null;
}
export interface Pick {
  kind: "pick";
  player: string;
}
export interface AwardCard {
  kind: "award";
  player?: string | null;
  loser?: string | null;
}
export interface Punch {
  kind: "punch";
  at?: number | null;
}
export interface Grab {
  kind: "grab";
  figure: string;
  at?: number | null;
}
export interface UndoRuling {
  kind: "undo";
}
export interface NextCard {
  kind: "next";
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
 * Keep the half's first `keep` strokes and add these. It includes actions up to `seq`.
 */
export interface InkFrame {
  type: "ink";
  half: string;
  keep: number;
  strokes: StrokeView[];
  seq: number;
}
/**
 * A stroke with no points wipes the half. A `joined` one carries on the one before it.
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
  phase_id: number;
  captain: string | null;
  players: PlayerView[];
  former: PlayerView[];
  audience: number;
  claims: ClaimView[];
  host_page: boolean;
  locked: boolean;
  paused: ("captain" | "too_few" | "fault") | null;
  gallery: string | null;
  plan: PlanView | null;
  evening: EveningView | null;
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
  needs: ("young" | "peeks" | "no_stunts")[];
}
export interface ClaimView {
  claimant: string;
  player: string;
  anyone_may_grant: boolean;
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
  players_needed: number;
  minutes: number;
  cards: CardsView;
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
}
export interface PackView {
  id: string;
  name: string;
  cards: number;
}
export interface EveningView {
  games: number;
  stars: {
    [k: string]: number;
  };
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
  opening_ends?: number;
  awards?: Award[];
}
/**
 * `value` is a count or milliseconds, as fits the kind.
 */
export interface Award {
  kind: string;
  players: string[];
  value: number;
}
export interface ChoosingView {
  turn: number;
  handicap: ("opposite_hand" | "blind" | "inverted" | "elbow" | "thumbless" | "ear") | null;
  artists: string[];
  vote: VoteView | null;
  proposers: string[];
  sombrero: string | null;
  fans: Fan[];
  phase: "choosing";
  drawers: string[];
}
export interface VoteView {
  warned: string;
  proposer: string;
  ends: number;
  ballots: {
    [k: string]: boolean | null;
  };
}
export interface Fan {
  name: string;
  points: number;
}
export interface DrawingView {
  turn: number;
  handicap: ("opposite_hand" | "blind" | "inverted" | "elbow" | "thumbless" | "ear") | null;
  artists: string[];
  vote: VoteView | null;
  proposers: string[];
  sombrero: string | null;
  fans: Fan[];
  phase: "right" | "left";
  drawers: string[];
  countdown_at: number | null;
  stop_at: number | null;
}
export interface ClosedView {
  turn: number;
  handicap: ("opposite_hand" | "blind" | "inverted" | "elbow" | "thumbless" | "ear") | null;
  artists: string[];
  vote: VoteView | null;
  proposers: string[];
  sombrero: string | null;
  fans: Fan[];
  presenter: string;
  captain_rules: boolean;
  board: number;
  boards: number;
  phase: "closed";
}
export interface GuessingView {
  turn: number;
  handicap: ("opposite_hand" | "blind" | "inverted" | "elbow" | "thumbless" | "ear") | null;
  artists: string[];
  vote: VoteView | null;
  proposers: string[];
  sombrero: string | null;
  fans: Fan[];
  presenter: string;
  captain_rules: boolean;
  board: number;
  boards: number;
  phase: "guessing";
  halves: Halves;
  opened_at: number;
  ends_at: number | null;
  guesses: GuessView[];
}
export interface Halves {
  right: string;
  left: string;
}
export interface GuessView {
  player: string;
  text: string | null;
  right: boolean;
}
export interface AnswerView {
  turn: number;
  handicap: ("opposite_hand" | "blind" | "inverted" | "elbow" | "thumbless" | "ear") | null;
  artists: string[];
  vote: VoteView | null;
  proposers: string[];
  sombrero: string | null;
  fans: Fan[];
  presenter: string;
  captain_rules: boolean;
  board: number;
  boards: number;
  phase: "answer";
  halves: Halves;
  word: string;
  guesses: GuessView[];
  finders: string[];
  slipped: string | null;
  points: {
    [k: string]: number;
  };
}
export interface FinaleView {
  turn: number;
  handicap: ("opposite_hand" | "blind" | "inverted" | "elbow" | "thumbless" | "ear") | null;
  artists: string[];
  vote: VoteView | null;
  proposers: string[];
  sombrero: string | null;
  fans: Fan[];
  phase: "over";
  winners: string[];
  shown: ShownBoard[];
  masterpieces: string[];
}
export interface ShownBoard {
  id: string;
  word: string;
  artists: string[];
  halves: Halves;
  votes: number;
}
export interface TadaaamSecrets {
  card?: EntryView[];
  word?: string;
  may_swap?: boolean;
  easel?: Easel;
  guessed?: boolean;
  found?: boolean;
  tally?: number;
  favourite?: string;
}
export interface EntryView {
  number: number;
  colour: ("green" | "orange" | "red" | "blue") | "own";
  word: string;
}
/**
 * The half in front of an artist.
 */
export interface Easel {
  half: string;
  partner: string;
  other_half: string | null;
  handicap: ("opposite_hand" | "blind" | "inverted" | "elbow" | "thumbless" | "ear") | null;
}
export interface TadaaamSettings {
  level: "easy" | "normal" | "hard";
  turns: number;
  untimed: boolean;
  free_words: boolean;
  guessing: "typed" | "shouted";
  /**
   * @maxItems 6
   */
  wheel: ("opposite_hand" | "blind" | "inverted" | "elbow" | "thumbless" | "ear")[];
  sombrero: boolean;
}
export interface RollingView {
  moderator: string;
  card_number: number;
  row: (1 | 2 | 3 | 4 | "dawak") | null;
  queue: string[];
  out: string[];
  undoers: string[];
  time_up_at: number | null;
  phase: "rolling";
}
export interface ReadingView {
  moderator: string;
  card_number: number;
  row: (1 | 2 | 3 | 4 | "dawak") | null;
  queue: string[];
  out: string[];
  undoers: string[];
  time_up_at: number | null;
  phase: "reading";
}
export interface QuestionView {
  moderator: string;
  card_number: number;
  row: (1 | 2 | 3 | 4 | "dawak") | null;
  queue: string[];
  out: string[];
  undoers: string[];
  time_up_at: number | null;
  phase: "question";
  card: Face;
  read_for: number;
  reading_since: number;
}
/**
 * A card without its answers. `text` is null where it may not be read.
 */
export interface Face {
  topic:
    | ("culture" | "sports" | "letters" | "jokes" | "nature" | "places" | "food" | "history" | "science" | "everyday")
    | ("own" | "mime" | "hum" | "sing" | "fetch" | "dare" | "snatch");
  text: string | null;
  loser: string | null;
  examples: boolean;
  is_task: boolean;
}
export interface AnsweringView {
  moderator: string;
  card_number: number;
  row: (1 | 2 | 3 | 4 | "dawak") | null;
  queue: string[];
  out: string[];
  undoers: string[];
  time_up_at: number | null;
  phase: "answering";
  card: Face;
  read_for: number;
  ends_at: number;
  finish: Place[];
}
/**
 * A place in a photo finish, with the milliseconds behind the first.
 */
export interface Place {
  player: string;
  behind: number;
}
export interface TieView {
  moderator: string;
  card_number: number;
  row: (1 | 2 | 3 | 4 | "dawak") | null;
  queue: string[];
  out: string[];
  undoers: string[];
  time_up_at: number | null;
  phase: "tie";
  tied: string[];
  punch_open: boolean;
}
export interface TaskView {
  moderator: string;
  card_number: number;
  row: (1 | 2 | 3 | 4 | "dawak") | null;
  queue: string[];
  out: string[];
  undoers: string[];
  time_up_at: number | null;
  phase: "task";
  card: Face;
}
export interface SnatchView {
  moderator: string;
  card_number: number;
  row: (1 | 2 | 3 | 4 | "dawak") | null;
  queue: string[];
  out: string[];
  undoers: string[];
  time_up_at: number | null;
  phase: "snatch";
  text: string | null;
  wanted: string | null;
  racers: string[];
  ring: string[];
  holders: {
    [k: string]: string;
  };
  opens_at: number;
  ends_at: number;
}
export interface ReviewView {
  moderator: string;
  card_number: number;
  row: (1 | 2 | 3 | 4 | "dawak") | null;
  queue: string[];
  out: string[];
  undoers: string[];
  time_up_at: number | null;
  phase: "review";
  card: Face;
  answers: string[];
}
export interface ResultView {
  moderator: string;
  card_number: number;
  row: (1 | 2 | 3 | 4 | "dawak") | null;
  queue: string[];
  out: string[];
  undoers: string[];
  time_up_at: number | null;
  phase: "result";
  outcome: Outcome;
  answers: string[];
}
export interface Outcome {
  card: Face;
  answers: string[];
  wins: string | null;
  loses: string | null;
  winner: string | null;
  loser: string | null;
  moved: {
    [k: string]: number;
  };
  finish: Place[];
}
export interface PodiumView {
  moderator: string;
  card_number: number;
  row: (1 | 2 | 3 | 4 | "dawak") | null;
  queue: string[];
  out: string[];
  undoers: string[];
  time_up_at: number | null;
  phase: "over";
  winners: string[];
  outcome: Outcome | null;
}
export interface DawakSecrets {
  hand?: Face;
  answers?: string[];
  punched?: boolean;
  wrote_it?: boolean;
}
export interface DawakSettings {
  cards_to_win: number;
  /**
   * @minItems 1
   * @maxItems 10
   */
  categories: (
    "culture" | "sports" | "letters" | "jokes" | "nature" | "places" | "food" | "history" | "science" | "everyday"
  )[];
  first_moderator: string | null;
  quizmaster: string | null;
  time_cap: number | null;
  listen_only: boolean;
  room_tasks: boolean;
  singing: boolean;
}
