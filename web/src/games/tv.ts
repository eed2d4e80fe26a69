import type { TvGame } from "./contract";
import { dawak } from "./dawak/tv";
import { tadaaam } from "./tadaaam/tv";

export const GAMES: Record<string, TvGame> = { tadaaam, dawak };
