import type { DawakPublic, DawakSecrets, DawakSettings } from "../../net/messages";
import type { GameView } from "../../net/protocol";

export type Dawak = GameView<DawakPublic, DawakSecrets, DawakSettings>;
export type In<Phase extends Dawak["phase"]> = Dawak & { phase: Phase };
export type Row = NonNullable<Dawak["row"]>;
