import { type Room as AnyRoom, useRoom as useAnyRoom } from "../../kit/room";
import type { GameView } from "../../net/protocol";
import type { TadaaamAction, TadaaamPublic, TadaaamSecrets, TadaaamSettings } from "./messages";

export type Tadaaam = GameView<TadaaamPublic, TadaaamSecrets, TadaaamSettings>;
export type In<Phase extends Tadaaam["phase"]> = Tadaaam & { phase: Phase };
export type Handicap = TadaaamSettings["wheel"][number];
export type Side = "right" | "left";

export type Room = AnyRoom<TadaaamAction>;
export const useRoom = useAnyRoom<TadaaamAction>;
