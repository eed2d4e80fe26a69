import type { ComponentChild } from "preact";

export interface Lesson {
  picture: ComponentChild;
  text: string;
}

/** How to play, as a few pictures with a line each. */
export function Lessons({ lessons }: { lessons: Lesson[] }) {
  return (
    <ol class="lessons">
      {lessons.map(({ picture, text }) => (
        <li key={text}>
          <div class="lesson-picture">{picture}</div>
          <p>{text}</p>
        </li>
      ))}
    </ol>
  );
}
