import blind from "../../../art/wheel/blind.svg";
import ear from "../../../art/wheel/ear.svg";
import elbow from "../../../art/wheel/elbow.svg";
import inverted from "../../../art/wheel/inverted.svg";
import oppositeHand from "../../../art/wheel/opposite_hand.svg";
import thumbless from "../../../art/wheel/thumbless.svg";
import type { Handicap } from "./view";

export const PICTURES: Record<Handicap, string> = {
  opposite_hand: oppositeHand,
  blind,
  inverted,
  elbow,
  thumbless,
  ear,
};

export const HANDICAPS = Object.keys(PICTURES) as Handicap[];
