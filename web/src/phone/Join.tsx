import { useEffect, useMemo, useState } from "preact/hooks";
import { lastTicket } from "../net/memory";
import type { ErrorFrame, Hello } from "../net/messages";
import { Party } from "../net/party";
import type { Player } from "../net/protocol";
import { Button } from "../ui/Button";
import { Logo } from "../ui/Logo";
import { useLive } from "../ui/room";
import { Sheet } from "../ui/Sheet";
import { explain, t } from "../ui/text";
import { NameForm } from "./NameForm";
import { PlayerPicker } from "./PlayerPicker";

interface Props {
  code: string;
  enter(hello: Omit<Hello, "type">): Party;
  onIn(party: Party): void;
}

export function Join({ code, enter, onIn }: Props) {
  // Watching as a screen shows which avatars are still free.
  const watcher = useMemo(() => new Party(code, { role: "screen" }).start(), [code]);
  useEffect(() => () => watcher.stop(), [watcher]);
  const players = useLive(watcher)?.view.players ?? [];
  const [refusal, setRefusal] = useState<ErrorFrame | null>(null);
  const [busy, setBusy] = useState(false);
  const [claiming, setClaiming] = useState(false);
  const ticket = lastTicket.get();

  function knock(hello: Omit<Hello, "type">, claim?: Player) {
    setBusy(true);
    const party = enter(hello);
    const unsubscribe = party.subscribe(() => {
      if (!party.view && party.status !== "refused") return;
      unsubscribe();
      setBusy(false);
      setClaiming(false);
      setRefusal(party.refusal);
      if (claim && party.view) party.act({ kind: "claim_seat", player: claim.id });
      if (party.view) onIn(party);
    });
  }

  const problem = refusal ?? watcher.refusal;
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
      <div role="alert">{problem && <p class="notice refusal">{explain(problem)}</p>}</div>
      <NameForm
        taken={players.map((player) => player.avatar)}
        label={t("join.go")}
        busy={busy}
        onSubmit={(name, avatar) => knock({ role: "player", name, avatar })}
        extras={(name) => (
          <div class="side-by-side">
            <Button look="quiet" disabled={busy} onClick={() => knock({ role: "audience", name })}>
              {t("join.watch")}
            </Button>
            {players.some((player) => !player.connected) && (
              <Button look="quiet" onClick={() => setClaiming(true)}>
                {t("join.claim")}
              </Button>
            )}
          </div>
        )}
      />
      {claiming && (
        <Sheet title={t("join.claim.which")} onClose={() => setClaiming(false)}>
          <PlayerPicker
            players={players}
            onPick={(player) => knock({ role: "audience", name: player.name }, player)}
          />
        </Sheet>
      )}
    </main>
  );
}
