import { useEffect, useState } from "preact/hooks";
import { useRoom } from "../../../kit/room";
import { Button } from "../../../kit/ui/Button";
import { Sheet } from "../../../kit/ui/Sheet";
import { t } from "../../../kit/ui/text";
import type { WithCards } from "./api";

/** Any guest can add a word or a question while they wait. */
export function WriteCard({ plan }: { plan: WithCards }) {
  const room = useRoom();
  const { form, written } = plan.cards;
  const mine = written[room.me] ?? 0;
  const [isOpen, setIsOpen] = useState(false);
  const [text, setText] = useState("");
  const [answer, setAnswer] = useState("");
  // Emptied only once the card is taken, so that a refusal loses nothing that was typed.
  useEffect(() => {
    setText("");
    setAnswer("");
  }, [mine]);
  const submit = (event: Event) => {
    event.preventDefault();
    room.act({ kind: "write_card", game: plan.game, text, answer });
  };
  const field = (label: string, value: string, set: (value: string) => void) => (
    <input
      class="field"
      dir="auto"
      autocomplete="off"
      required
      aria-label={label}
      placeholder={label}
      value={value}
      onInput={(event) => set(event.currentTarget.value)}
    />
  );
  return (
    <>
      <Button onClick={() => setIsOpen(true)}>{t(`own.write.${form}`)}</Button>
      {isOpen && (
        <Sheet title={t(`own.write.${form}`)} onClose={() => setIsOpen(false)}>
          <form class="stack" onSubmit={submit}>
            {field(t(form === "words" ? "own.word" : "own.question"), text, setText)}
            {form === "questions" && field(t("own.answer"), answer, setAnswer)}
            <Button look="main" submit disabled={room.isSending("write_card")}>
              {t("own.add")}
            </Button>
          </form>
          <p role="status">{mine ? t("own.mine", { n: mine }) : t(`own.write.${form}.how`)}</p>
        </Sheet>
      )}
    </>
  );
}
