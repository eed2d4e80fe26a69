import { useEffect, useState } from "preact/hooks";
import { useRoom } from "../../../kit/room";
import { Button } from "../../../kit/ui/Button";
import { useDraft } from "../../../kit/ui/draft";
import { count, type Key, t } from "../../../kit/ui/text";
import { type ErrorFrame, MAX_MEGABYTES } from "../../../net/messages";
import type { WithCards } from "./api";
import { packs } from "./api";

interface Report {
  cards: number;
  problem_count: number;
  problems: (Pick<ErrorFrame, "code" | "params"> & { row: number | null })[];
}

/** Pasting, uploading, or taking a pack from the server's own folder. */
export function AddPack({ plan }: { plan: WithCards }) {
  const room = useRoom();
  const { game } = plan;
  const [pasted, setPasted] = useDraft(`pasted.${game}`);
  const [offered, setOffered] = useState<string[]>([]);
  const [outcome, setOutcome] = useState<Report | string | null>(null);
  const [isBusy, setIsBusy] = useState(false);
  const complain = (error: Error) => setOutcome(error.message);
  useEffect(() => {
    packs(room, "GET", "", { game }).then(
      async (reply) => setOffered(await reply.json()),
      complain,
    );
  }, [game]);

  function add(query: Record<string, string>, body?: Blob | string) {
    setOutcome(t("own.reading"));
    setIsBusy(true);
    packs(room, "POST", "", { game, ...query }, body)
      .then(async (reply) => {
        const report: Report = await reply.json();
        if (report.cards && !report.problem_count && body === pasted) setPasted("");
        setOutcome(report);
      }, complain)
      .finally(() => setIsBusy(false));
  }

  function upload(field: HTMLInputElement) {
    const file = field.files?.[0];
    // The server would refuse it too, but only after the phone has sent it all.
    if (file && file.size > MAX_MEGABYTES * 2 ** 20)
      setOutcome(t("error.pack_too_big", { limit: MAX_MEGABYTES }));
    else if (file) add({ name: file.name }, file);
    field.value = "";
  }

  return (
    <>
      <div role="status">
        {typeof outcome === "string" ? outcome : outcome && <Summary report={outcome} />}
      </div>
      <textarea
        class="field"
        rows={3}
        aria-label={t(`own.paste.${plan.cards.form}`)}
        placeholder={t(`own.paste.${plan.cards.form}`)}
        value={pasted}
        onInput={(event) => setPasted(event.currentTarget.value)}
      />
      <Button look="right" disabled={isBusy || !pasted.trim()} onClick={() => add({}, pasted)}>
        {t("own.add_pasted")}
      </Button>
      <div class="side-by-side">
        <label class="button upload">
          {t("own.upload")}
          <input
            type="file"
            class="spoken-only"
            disabled={isBusy}
            onChange={(event) => upload(event.currentTarget)}
          />
        </label>
        <a class="button quiet" href={`api/packs/template?game=${game}`} download>
          {t("own.template")}
        </a>
      </div>
      {offered
        .filter((name) => !plan.cards.packs.some((pack) => pack.name === name))
        .map((name) => (
          <Button key={name} disabled={isBusy} onClick={() => add({ name, offered: "true" })}>
            {t("own.add_offered", { name })}
          </Button>
        ))}
    </>
  );
}

function Summary({ report }: { report: Report }) {
  const { cards, problems, problem_count } = report;
  return (
    <>
      <b>{count("own.read", cards)}</b>
      <ul class="problems">
        {problems.map(({ row, code, params }, place) => {
          const text = t(`pack.${code}` as Key, params);
          const problem = params.sheet ? t("pack.on_sheet", { ...params, problem: text }) : text;
          return <li key={place}>{row ? t("own.row", { row, problem }) : problem}</li>;
        })}
        {problem_count > problems.length && (
          <li>{t("more", { n: problem_count - problems.length })}</li>
        )}
      </ul>
    </>
  );
}
