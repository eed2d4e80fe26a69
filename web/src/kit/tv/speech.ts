import { useEffect } from "preact/hooks";
import { useRoom } from "../room";
import { pluggedIn } from "../sound";
import { makeSpeech } from "../sound/voice";

interface Cue {
  name: string;
  text: string;
  /** When its text begins and ends on the game clock. Without them it is only made ready. */
  span?: [from: number, until: number];
}

const IN_TIME = 700; // Any later, and it joins the text where that has got to.

/** Asks for the speech at once, and says it when its time comes, unless it is no longer wanted. */
export function useSpeech(cue: Cue | false) {
  const { session, view } = useRoom();
  const { name, text = "", span } = cue || ({} as Partial<Cue>);
  useEffect(() => {
    const speakers = pluggedIn();
    if (!name || !speakers) return;
    let [isWanted, stop] = [true, () => {}];
    makeSpeech({ name, text, language: view.language }, speakers).then((speak) => {
      if (!speak || !span || !isWanted) return;
      const [from, until] = span;
      const timer = setTimeout(() => {
        const late = session.now() - from;
        if (from + late < until) stop = speak(late < IN_TIME ? 0 : late / (until - from));
      }, from - session.now());
      stop = () => clearTimeout(timer);
    });
    return () => {
      isWanted = false;
      stop();
    };
  }, [name, span?.[0]]);
}
