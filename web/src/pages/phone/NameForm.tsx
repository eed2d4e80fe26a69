import type { ComponentChild, TargetedSubmitEvent } from "preact";
import { useState } from "preact/hooks";
import { AVATARS, Avatar } from "../../kit/ui/Avatar";
import { Button } from "../../kit/ui/Button";
import { useDraft } from "../../kit/ui/draft";
import { Field } from "../../kit/ui/Field";
import { t } from "../../kit/ui/text";
import type { RoomView } from "../../net/messages";
import type { Player } from "../../net/protocol";

type AvatarName = Player["avatar"];

interface Props {
  player?: Player;
  room: Pick<RoomView, "players" | "hands_out_names"> | undefined;
  label: string;
  busy?: boolean;
  onSubmit(name: string, avatar?: AvatarName): void;
  extras?(name: string): ComponentChild;
}

const ALL = Object.keys(AVATARS) as AvatarName[];

export function NameForm({ player, room, label, busy, onSubmit, extras }: Props) {
  const [name, setName] = useDraft(player ? `name.${player.name}` : "name", player?.name);
  // A random start, so that guests who join at the same moment seldom want the same one.
  const [wish, setWish] = useState(player?.avatar ?? ALL[Math.floor(Math.random() * ALL.length)]);
  const others = room?.players.filter(({ id }) => id !== player?.id) ?? [];
  const takenIn = (tint: number) => others.filter((other) => (other.tint ?? 0) === tint);
  let tint = player?.tint ?? 0;
  while (takenIn(tint).length >= ALL.length) tint += 1;
  const taken = takenIn(tint).map(({ avatar }) => avatar);
  const free = ALL.filter((avatar) => !taken.includes(avatar));
  const chosen = free.find((avatar) => avatar === wish) ?? free[0];
  const submit = (event: TargetedSubmitEvent<HTMLFormElement>) => {
    event.preventDefault();
    // Now, since a phone opens its keyboard only during a tap.
    if (!name.trim()) event.currentTarget.querySelector("input")?.focus();
    if (!busy) onSubmit((room?.hands_out_names && player?.name) || name, chosen);
  };
  return (
    <form class="name-form" onSubmit={submit}>
      {room?.hands_out_names ? (
        <p>{player?.name ?? t("join.name_is_given")}</p>
      ) : (
        <Field
          label={t("join.name")}
          autocomplete="nickname"
          enterkeyhint="go"
          value={name}
          onInput={setName}
        />
      )}
      <fieldset aria-label={t("join.avatar")}>
        <div class="avatars">
          {ALL.map((avatar) => (
            <button
              key={avatar}
              type="button"
              aria-label={t(`avatar.${avatar}`)}
              aria-pressed={avatar === chosen}
              disabled={taken.includes(avatar)}
              onClick={() => setWish(avatar)}
            >
              <Avatar player={{ avatar, tint }} />
            </button>
          ))}
        </div>
      </fieldset>
      <Button look="main" submit disabled={busy}>
        {label}
      </Button>
      {extras?.(name.trim())}
    </form>
  );
}
