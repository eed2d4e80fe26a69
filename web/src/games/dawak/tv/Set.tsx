import type { ComponentChildren } from "preact";
import { Headline } from "../../../kit/tv/Stage";
import { Who } from "../../../kit/ui/Avatar";
import { t } from "../../../kit/ui/text";
import { type Dawak, useRoom } from "../view";

interface Props {
  game: Dawak;
  headline: string;
  /** What the lectern says of the moderator. */
  plate?: string;
  /** What stands to the right of the card. */
  side?: ComponentChildren;
  children: ComponentChildren;
}

/** The game show's set: the moderator on the left, the card in the middle. */
export function ShowSet({ game, headline, plate, side, children }: Props) {
  const moderator = useRoom().player(game.moderator);
  return (
    <div class="set">
      <Headline>{headline}</Headline>
      <div class="lectern upright stack centred">
        {moderator && <Who player={moderator} />}
        {moderator && <p class="role">{plate ?? t("dawak.moderator")}</p>}
      </div>
      <div class="centre">{children}</div>
      <div class="line stack centred">{side}</div>
    </div>
  );
}
