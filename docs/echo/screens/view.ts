import { useRoom as useAnyRoom } from "../../kit/room";
import type { GameView } from "../../net/protocol";
import type { EchoAction, EchoPublic, EchoSecrets, EchoSettings } from "./messages";

export type Echo = GameView<EchoPublic, EchoSecrets, EchoSettings>;
export type Asking = Echo & { phase: "asking" };
export const useRoom = useAnyRoom<EchoAction>;
