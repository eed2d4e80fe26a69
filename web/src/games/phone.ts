import type { PhoneGame } from "../kit/contract";
import { dawak } from "./dawak/phone";
import { tadaaam } from "./tadaaam/phone";

export const GAMES: Record<string, PhoneGame> = { tadaaam, dawak };
