/** The ways in which a club comes to this browser: by its private link, or as a file. */

import { PickFile } from "../../kit/cards/PickFile";
import { Problem } from "../../kit/desk/Problem";
import { Button } from "../../kit/ui/Button";
import { request, useFetched, useWork } from "../../kit/ui/request";
import { t } from "../../kit/ui/text";
import { boot } from "../../net/boot";
import { type Club, go, known, putFirst } from "./api";
import { Naming } from "./Naming";

type Keyed = { id: string; key: string };

let made: Keyed | undefined; // A name that is refused must not make a second club.

const moveIn = (club: Keyed) => putFirst(club).then(() => go(`club/${club.id}?tab=table`));

/** A stranger's link must not quietly take over the evenings of a browser that has a club. */
export function Arrival({ club }: { club: Keyed }) {
  const work = useWork();
  const [asked, problem] = useFetched(async () => {
    const about: Club = await (await request("GET", `api/clubs/${club.id}`, club.key)).json();
    return known[0] && known[0].id !== club.id ? about : moveIn(club);
  });
  if (problem) return <NoClub problem={problem} />;
  if (!asked) return null;
  return (
    <>
      <h1 dir="auto">{asked.name || t("club.unnamed")}</h1>
      <p>{t("club.arrival")}</p>
      <Problem text={work.problem} />
      <Button look="main" onClick={() => work.run(() => moveIn(club))}>
        {t("club.arrival.yes")}
      </Button>
      <a class="button" href="club">
        {t("cancel")}
      </a>
    </>
  );
}

export function NoClub({ problem }: { problem?: string }) {
  return (
    <>
      <h1>{t("club")}</h1>
      {problem ? <Problem text={problem} /> : <p>{t("club.none")}</p>}
      <a class="button main" href={known[0] ? "club" : "tv"} rel="nofollow">
        {t(known[0] ? "home.club" : "home.host")}
      </a>
      <Import />
    </>
  );
}

export function Import() {
  const { isBusy, problem, run } = useWork();
  async function send(file: File) {
    const limit = boot.import_megabytes ?? Infinity;
    if (file.size > limit * 2 ** 20) throw new Error(t("error.club_file_too_big", { limit }));
    await moveIn(await (await request("POST", "api/clubs/import", null, file)).json());
  }
  return (
    <>
      <PickFile
        label={t(isBusy ? "own.reading" : "club.import")}
        isBusy={isBusy}
        onPick={(file) => run(() => send(file))}
      />
      <Problem text={problem} />
    </>
  );
}

export function StartAnother() {
  async function start(name: string) {
    if (!name.trim()) throw new Error(t("error.text_empty.name"));
    made ??= (await (await request("POST", "api/clubs", null)).json()) as Keyed;
    await request("PATCH", `api/clubs/${made.id}`, made.key, JSON.stringify({ name }));
    await moveIn(made);
  }
  return <Naming label={t("club.start_another")} hint={t("club.start_another.how")} save={start} />;
}

export function SwitchTo({ club }: { club: Keyed & { name: string } }) {
  const { problem, run } = useWork();
  const name = club.name || `${t("club.unnamed")} (${club.id.slice(0, 4)})`;
  return (
    <>
      <Button look="right" onClick={() => run(() => moveIn(club))}>
        {t("club.switch", { name })}
      </Button>
      <Problem text={problem} />
    </>
  );
}
