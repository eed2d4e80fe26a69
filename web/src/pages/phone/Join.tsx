import { useEffect, useMemo, useState } from "preact/hooks";
import { PlayerPicker } from "../../kit/phone/PlayerPicker";
import { useLive } from "../../kit/room";
import { Who } from "../../kit/ui/Avatar";
import { Button } from "../../kit/ui/Button";
import { useBack } from "../../kit/ui/back";
import { useBriefly } from "../../kit/ui/clock";
import { Logo } from "../../kit/ui/Logo";
import { Sheet } from "../../kit/ui/Sheet";
import { explain, t } from "../../kit/ui/text";
import type { Regular } from "../../net/boot";
import type { ErrorFrame, Hello } from "../../net/messages";
import type { Player } from "../../net/protocol";
import { Session } from "../../net/session";
import { lastTicket } from "../../net/storage";
import { NameForm } from "./NameForm";
import { isCalled, OWNER, REGULARS, Regulars } from "./Regulars";

interface Props {
  code: string;
  enter(hello: Omit<Hello, "type">): Session;
  onIn(session: Session): void;
}

const PATIENCE = 2000;

export function Join({ code, enter, onIn }: Props) {
  // Watching as a screen shows which avatars are still free.
  const watcher = useMemo(() => new Session(code, { role: "screen" }).start(), [code]);
  useEffect(() => () => watcher.stop(), [watcher]);
  const view = useLive(watcher)?.view;
  const players = view?.players ?? [];
  const [refusal, setRefusal] = useState<ErrorFrame | null>(null);
  const [isKnocking, setIsKnocking] = useState(false);
  // A room with too many screens still has seats.
  const obstacle = watcher.refusal?.code === "too_many_screens" ? null : watcher.refusal;
  const busy = isKnocking || (!watcher.view && !!obstacle);
  const [claiming, setClaiming] = useState(false);
  const [namesake, setNamesake] = useState<{ seat: Player; hello?: Omit<Hello, "type"> } | null>(
    null,
  );
  const [isNew, setIsNew] = useState(!REGULARS.length);
  const [lookAlike, setLookAlike] = useState<Regular>();
  const ticket = lastTicket.get();

  function knock(hello: Omit<Hello, "type">) {
    const session = enter(hello);
    const look = () => {
      if (!session.view && session.status !== "refused" && session.status !== "damaged") return;
      unsubscribe();
      setIsKnocking(false);
      setRefusal(session.refusal);
      if (session.view) onIn(session);
    };
    const unsubscribe = session.subscribe(look);
    setIsKnocking(true);
    setClaiming(false);
    setNamesake(null);
    look();
  }

  const claim = ({ id, name }: Player) => knock({ role: "audience", name, claims: id });
  const calledSo = (name: string) => players.find(isCalled(name));
  function comeAs(regular: Regular) {
    const seat = calledSo(regular.name);
    setLookAlike(undefined);
    seat ? setNamesake({ seat }) : knock({ role: "player", ...regular });
  }
  const otherWays = (name: string) => (
    <div class="side-by-side">
      <Button look="quiet" disabled={busy} onClick={() => knock({ role: "audience", name })}>
        {t("join.watch")}
      </Button>
      {players.length > 0 && (
        <Button look="quiet" onClick={() => setClaiming(true)}>
          {t("join.claim")}
        </Button>
      )}
    </div>
  );
  const problem = refusal ?? obstacle;
  const isUnheard = isKnocking || watcher.status === "connecting" || watcher.status === "lost";
  const isOffline = !useBriefly(PATIENCE, isUnheard) && isUnheard;
  const notice = isOffline && !watcher.refusal ? t("offline") : problem && explain(problem);
  return (
    <main class="join">
      <h1>
        <Logo /> <span class="code-tag">{code}</span>
      </h1>
      {ticket?.code === code && ticket.name && (
        <Button
          look="right"
          disabled={busy}
          onClick={() => knock({ role: ticket.role, token: ticket.token })}
        >
          {t("join.again", { name: ticket.name })}
        </Button>
      )}
      <div role="alert">{notice && <p class="notice refusal">{notice}</p>}</div>
      {watcher.status === "damaged" && (
        <Button onClick={() => watcher.start()}>{t("link.retry")}</Button>
      )}
      {isNew || view?.hands_out_names ? (
        <NameForm
          room={view}
          label={t("join.go")}
          busy={busy}
          onSubmit={(name, avatar) => {
            const seat = calledSo(name);
            const hello = { role: "player", name, avatar } as const;
            const regular = view?.hands_out_names ? undefined : REGULARS.find(isCalled(name));
            if (seat?.phoneless) setNamesake({ seat, hello });
            else regular ? setLookAlike(regular) : knock(hello);
          }}
          extras={otherWays}
        />
      ) : (
        <>
          <Button look={OWNER ? "paper" : "main"} onClick={() => setIsNew(true)}>
            {t("join.new")}
          </Button>
          <h2>{t("join.regulars")}</h2>
          <Regulars players={players} busy={busy} onPick={comeAs} />
          {otherWays("")}
        </>
      )}
      {isNew && REGULARS.length > 0 && <ToRegulars back={() => setIsNew(false)} />}
      {namesake && (
        <Sheet
          title={t("join.namesake", { name: namesake.seat.name })}
          onClose={() => setNamesake(null)}
        >
          <Button look="right" onClick={() => claim(namesake.seat)}>
            {t("yes")}
          </Button>
          <Button onClick={() => (namesake.hello ? knock(namesake.hello) : setNamesake(null))}>
            {t("no")}
          </Button>
        </Sheet>
      )}
      {lookAlike && (
        <Sheet
          title={t("join.regular", { name: lookAlike.name })}
          onClose={() => setLookAlike(undefined)}
        >
          <Button look="right" onClick={() => comeAs(lookAlike)}>
            <Who player={lookAlike} />
          </Button>
          <Button onClick={() => setLookAlike(undefined)}>{t("join.regular.no")}</Button>
        </Sheet>
      )}
      {claiming && (
        <Sheet title={t("join.claim.which")} onClose={() => setClaiming(false)}>
          <PlayerPicker players={players} onPick={claim} />
        </Sheet>
      )}
    </main>
  );
}

function ToRegulars({ back }: { back(): void }) {
  useBack(back);
  return (
    <Button look="quiet" onClick={back}>
      {t("join.been_before")}
    </Button>
  );
}
