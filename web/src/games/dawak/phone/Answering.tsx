/** With the TV as quizmaster, or where everyone answers, the answer is picked or typed on the phone. */

import { useEffect } from "preact/hooks";
import { Screen } from "../../../kit/phone/Screen";
import { buzz } from "../../../kit/sound";
import { Button } from "../../../kit/ui/Button";
import { Countdown } from "../../../kit/ui/Countdown";
import { useDraft } from "../../../kit/ui/draft";
import { Field } from "../../../kit/ui/Field";
import { Snug } from "../../../kit/ui/Snug";
import { t } from "../../../kit/ui/text";
import { letterOf } from "../Card";
import { type In, useRoom } from "../view";
import { QuestionOnPhone } from "./Punch";

interface Props {
  game: In<"question" | "answering">;
  choices: string[];
}

export function Answering({ game, choices }: Props) {
  const room = useRoom();
  const [text, setText] = useDraft(`answer.${room.view.phase_id}`);
  useEffect(() => buzz([120, 60, 120]), []);
  const isSent = room.isSending("answer");
  const send = (answer: { choice: number } | { text: string }) =>
    // A typed one may be refused for its words, and its sender has to know.
    ("text" in answer ? room.act : room.race)({ kind: "answer", at: performance.now(), ...answer });
  const submit = (event: Event) => {
    event.preventDefault();
    if (text.trim() && !isSent) send({ text });
  };
  const say = t(choices.length ? "dawak.pick_answer" : "dawak.type_answer");
  return (
    <Screen say={[say, <Countdown key="clock" until={game.ends_at} urgent={3} />]} isIdle={false}>
      <QuestionOnPhone game={game} />
      {choices.length ? (
        <div class={choices.length > 4 ? "options many" : "options"}>
          {choices.map((choice, place) => (
            <Button key={choice} disabled={isSent} onClick={() => send({ choice: place })}>
              <b aria-hidden="true" data-letter={letterOf(place)} />
              <Snug text={choice} />
            </Button>
          ))}
        </div>
      ) : (
        <form class="typed-answer stack" onSubmit={submit}>
          <Field
            label={t("dawak.your_answer")}
            enterkeyhint="send"
            value={text}
            onInput={setText}
          />
          <Button look="main" submit disabled={isSent || !text.trim()}>
            {t("dawak.send")}
          </Button>
        </form>
      )}
    </Screen>
  );
}
