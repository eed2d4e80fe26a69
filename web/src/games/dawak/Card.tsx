import type { ComponentChildren } from "preact";
import dare from "../../../art/tasks/dare.svg";
import fetch from "../../../art/tasks/fetch.svg";
import hum from "../../../art/tasks/hum.svg";
import mime from "../../../art/tasks/mime.svg";
import sing from "../../../art/tasks/sing.svg";
import { t } from "../../kit/ui/text";
import { Die } from "./Die";
import type { Face } from "./messages";
import type { Row } from "./view";

const PICTURES: Partial<Record<Face["topic"], string>> = { mime, hum, sing, fetch, dare };

interface Props {
  row: Row | null;
  topic?: Face["topic"];
  /** What is printed on it. A host's own card can be far longer than a built-in one. */
  texts?: (string | null)[];
  children: ComponentChildren;
}

const WORDY = 150;
const DENSE = 350;

/** A card in its row's colour. `children` are what may be read of it. */
export function Card({ row, topic, texts = [], children }: Props) {
  const { length } = texts.join("");
  const print = length > DENSE ? "wordy dense" : length > WORDY ? "wordy" : "";
  const picture = topic && PICTURES[topic];
  return (
    <section class={`card paper row-${row} ${print}`}>
      <header>
        {row && <Die row={row} />}
        <h2>{topic ? t(`topic.${topic}`) : t("dawak")}</h2>
      </header>
      <div class="card-body">
        {picture && <img class="task-picture" src={picture} alt="" />}
        <div class="stack centred">{children}</div>
      </div>
    </section>
  );
}

export const letterOf = (place: number) => String.fromCharCode(65 + place);

export function Choices({ choices, right = [] }: { choices: string[]; right?: string[] }) {
  if (!choices.length) return null;
  return (
    <ol class="choices">
      {choices.map((choice, place) => (
        <li key={choice} class={right.includes(choice) ? "is-right" : ""}>
          <b>{letterOf(place)}</b> <bdi>{choice}</bdi>
        </li>
      ))}
    </ol>
  );
}

export function Answers({ answers, examples }: { answers: string[]; examples: boolean }) {
  const [first, ...others] = answers;
  if (!first) return null;
  return (
    <div class="answers">
      {examples && <p class="aside">{t("dawak.examples")}</p>}
      <b class={examples ? "several" : ""}>{examples ? answers.join(", ") : first}</b>
      {!examples && others.length > 0 && (
        <p class="aside">{t("dawak.also", { answers: others.join(", ") })}</p>
      )}
    </div>
  );
}
