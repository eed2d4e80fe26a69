import type { TadaaamPublic, TadaaamSecrets, TadaaamSettings } from "../../net/messages";
import type { GameView } from "../../net/protocol";

export type Tadaaam = GameView<TadaaamPublic, TadaaamSecrets, TadaaamSettings>;
export type In<Phase extends Tadaaam["phase"]> = Tadaaam & { phase: Phase };
export type Handicap = TadaaamSettings["wheel"][number];
export type Side = "right" | "left";
