import { useState } from "preact/hooks";
import { PICTURE_RATIO, Picture } from "../../kit/ink/Picture";
import { Fit } from "../../kit/ui/Fit";
import { t } from "../../kit/ui/text";
import type { Halves } from "./messages";
import { stored } from "./sketch";
import { type In, useRoom } from "./view";

export type OnShow = In<"closed" | "guessing" | "answer">;

/** The board on show, behind its shutters or with both swung open. */
export function Board({ game }: { game: OnShow }) {
  const room = useRoom();
  // A page that is loaded in the middle of a board does not sit through the drum roll again.
  const [sawItClosed] = useState(game.phase === "closed");
  const isOpen = game.phase !== "closed";
  return (
    <Fit ratio={PICTURE_RATIO * 1.04}>
      <div class={`board ${isOpen ? "open" : ""} ${sawItClosed ? "" : "already"}`}>
        <Joined
          halves={isOpen ? game.halves : undefined}
          label={t("tadaaam.board_by", { names: room.names(game.artists) })}
          replay={game.phase === "answer"}
        />
        <div class="shutter left" />
        <div class="shutter right" />
      </div>
    </Fit>
  );
}

export function Joined(props: { halves?: Halves; label: string; replay?: unknown }) {
  const room = useRoom();
  const { halves, ...rest } = props;
  return (
    <Picture left={stored(room, halves?.left)} right={stored(room, halves?.right)} {...rest} />
  );
}
