import type { ComponentChildren } from "preact";
import { useRoom } from "../room";
import { addresses, shortened } from "../ui/address";
import { Logo } from "../ui/Logo";
import { ownCardsLeft } from "../ui/own-cards";
import { count } from "../ui/text";

interface Props {
  title?: string;
  progress?: ComponentChildren;
  /** Takes the place of the title and the progress. */
  banner?: ComponentChildren;
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of every screen in a game, with the way in always in a corner. */
export function Stage({ title, progress, banner, footer, children }: Props) {
  const { code, audience, game } = useRoom().view;
  const [address] = addresses();
  const warning = ownCardsLeft(game);
  return (
    <div class="stage">
      <header>
        {banner || (
          <>
            <Logo text={title} />
            <span class="progress">
              {progress}
              {warning && <b>{warning}</b>}
            </span>
            {audience > 0 && <span class="aside">{count("audience.count", audience)}</span>}
          </>
        )}
        <span class="corner">
          {address && `${shortened(address)}/`}
          <b>{code}</b>
        </span>
      </header>
      <main>{children}</main>
      <footer>{footer}</footer>
    </div>
  );
}

/** The one line that says what is going on. */
export function Headline({ children }: { children: ComponentChildren }) {
  return <h1 class="headline">{children}</h1>;
}
