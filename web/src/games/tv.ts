import type { TvGame } from "../kit/contract";
import { dawak } from "./dawak/tv";
import { tadaaam } from "./tadaaam/tv";

export const GAMES: Record<string, TvGame> = { tadaaam, dawak };
