import { useState } from "preact/hooks";
import { useRoom } from "../../../kit/room";
import { Button } from "../../../kit/ui/Button";
import { useDraft } from "../../../kit/ui/draft";
import { Field } from "../../../kit/ui/Field";
import { Sheet } from "../../../kit/ui/Sheet";
import { t } from "../../../kit/ui/text";
import type { WithCards } from "./api";

/** Any guest can add a word or a question while they wait. */
export function WriteCard({ plan }: { plan: WithCards }) {
  // The form stays with the game that it was opened for, whichever the captain picks meanwhile.
  const [opened, setOpened] = useState<WithCards | null>(null);
  return (
    <>
      <Button onClick={() => setOpened(plan)}>{t(`own.write.${plan.cards.form}`)}</Button>
      {opened && (
        <Sheet title={t(`own.write.${opened.cards.form}`)} onClose={() => setOpened(null)}>
          <Form plan={opened} />
        </Sheet>
      )}
    </>
  );
}

function Form({ plan: { game, cards } }: { plan: WithCards }) {
  const room = useRoom();
  const [mine, setMine] = useState(cards.written[room.me] ?? 0);
  const [text, setText] = useDraft(`card.${game}`);
  const [answer, setAnswer] = useDraft(`answer.${game}`);
  const submit = async (event: Event) => {
    event.preventDefault();
    if (!(await room.act({ kind: "write_card", game, text, answer }))) return;
    setText("");
    setAnswer("");
    setMine(mine + 1);
  };
  const isWord = cards.form === "words";
  return (
    <>
      <form class="stack" onSubmit={submit}>
        <Field
          required
          label={t(isWord ? "own.word" : "own.question")}
          value={text}
          onInput={setText}
        />
        {!isWord && <Field required label={t("own.answer")} value={answer} onInput={setAnswer} />}
        <Button look="main" submit disabled={room.isSending("write_card")}>
          {t("own.add")}
        </Button>
      </form>
      <p role="status">{mine ? t("own.mine", { n: mine }) : t(`own.write.${cards.form}.how`)}</p>
    </>
  );
}
