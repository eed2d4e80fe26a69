import { type Room as AnyRoom, useRoom as useAnyRoom } from "../../kit/room";
import type { GameView } from "../../net/protocol";
import type { DawakAction, DawakPublic, DawakSecrets, DawakSettings } from "./messages";

export type Dawak = GameView<DawakPublic, DawakSecrets, DawakSettings>;
export type In<Phase extends Dawak["phase"]> = Dawak & { phase: Phase };
export type Row = NonNullable<Dawak["row"]>;

export type Room = AnyRoom<DawakAction>;
export const useRoom = useAnyRoom<DawakAction>;
