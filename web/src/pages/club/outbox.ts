/** New cards on their way. The form is free at once, since whoever wrote one is typing the next. */

import { useEffect, useRef, useState } from "preact/hooks";
import { Refused } from "../../kit/ui/request";
import { has, t } from "../../kit/ui/text";
import type { Form } from "./form";
import { recall, useKept } from "./kept";

interface Unsent {
  form: Form;
  problem?: string;
}

export type Outbox = ReturnType<typeof useOutbox>;

export function useOutbox(pack: string, send: ((form: Form) => Promise<unknown>) | null) {
  const name = `outbox.${pack}`;
  const [kept, keep] = useKept<Unsent[]>(name);
  const [lastSaved, setLastSaved] = useState("");
  const isSending = useRef(false);
  const change = (how: (all: Unsent[]) => Unsent[]) => {
    const all = how(recall<Unsent[]>(name) ?? []);
    keep(all.length ? all : null);
  };
  const less = (form: Form) => (all: Unsent[]) =>
    all.filter((each) => each.form.text !== form.text);
  const tryAgain = () => change((all) => all.map(({ form }) => ({ form })));

  const next = kept?.find(({ problem }) => !problem)?.form;
  useEffect(() => {
    if (!next || !send || isSending.current) return;
    isSending.current = true;
    const settle = (problem?: string) => {
      isSending.current = false;
      if (!problem) setLastSaved(next.text);
      const isIt = ({ form }: Unsent) => JSON.stringify(form) === JSON.stringify(next);
      change((all) =>
        all.flatMap((each) => (!isIt(each) ? each : problem ? { ...each, problem } : [])),
      );
    };
    send(next).then(
      () => settle(),
      (error) => settle(inWords(error)),
    );
  });
  useEffect(() => {
    addEventListener("online", tryAgain);
    return () => removeEventListener("online", tryAgain);
  }, []);

  return {
    lastSaved,
    failed: kept?.filter(({ problem }) => problem) ?? [],
    put: (unsent: Unsent) => change((all) => [...less(unsent.form)(all), unsent]),
    takeOut: (form: Form) => change(less(form)),
  };
}

/** A pack's problems are worded for the rows of a file. */
export function inWords(error: Error): string {
  const reply = error instanceof Refused ? error.reply : null;
  const code = reply?.code === "card_changed" && !reply.theirs ? "card_gone" : reply?.code;
  const key = [`club.problem.${code}`, `pack.${code}`].find(has);
  return key ? t(key, reply?.params) : error.message;
}
