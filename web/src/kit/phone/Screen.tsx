import type { ComponentChildren } from "preact";
import type { Player } from "../../net/protocol";
import { Avatar } from "../ui/Avatar";
import { Skip } from "./Skip";

interface Props {
  /** One line that says what to do now. */
  say: ComponentChildren;
  /** What goes under the thumb. */
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

export function Screen({ say, actions, children }: Props) {
  return (
    <main class="screen">
      <h1 class="say">{say}</h1>
      <div class="subject">{children}</div>
      <div class="actions stack">{actions}</div>
    </main>
  );
}

/** A screen with nothing to do but look up. */
export function Waiting({ say, player, actions, children }: Props & { player?: Player }) {
  return (
    <Screen
      say={say}
      actions={
        <>
          {actions}
          <Skip />
        </>
      }
    >
      <div class="waiting stack centred">
        <Avatar player={player} />
        {children}
      </div>
    </Screen>
  );
}
