import star from "../../../art/star.svg";
import { count } from "./text";

/** A player's share of the evening. */
export function Stars({ n }: { n: number }) {
  return (
    <span class="stars" role="img" aria-label={count("stars", n)}>
      <img src={star} alt="" />
      {n}
    </span>
  );
}
