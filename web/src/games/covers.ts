import type { Cover } from "../kit/contract";
import { cover as dawak } from "./dawak/cover";
import { cover as tadaaam } from "./tadaaam/cover";

export const GAMES: Record<string, Cover> = { tadaaam, dawak };

/** The game whose pictures a gallery shows. */
export const EXHIBITOR: Cover = tadaaam;
