/** Speech: the server's where it has the language, or else one of the browser's own voices. */

import { boot } from "../../net/boot";
import type { Speakers } from "./speakers";

interface Script {
  /** What the server knows it by. */
  name: string;
  text: string;
  language: string;
}

/** Starts this far into it, from 0 to 1, and returns how to stop. */
type Speech = (from: number) => () => void;

/** Null if there is no voice, or the text is not yet public. */
export async function makeSpeech(script: Script, speakers: Speakers): Promise<Speech | null> {
  if (!speakers.isHeard("voice")) return null;
  if (!boot.voices.includes(script.language)) return byTheBrowser(script, speakers);
  try {
    const response = await fetch(`api/speech/${script.name}?room=${boot.code}`);
    if (response.status !== 200) return null;
    const sound = await speakers.context.decodeAudioData(await response.arrayBuffer());
    return (from) => {
      const source = new AudioBufferSourceNode(speakers.context, { buffer: sound });
      source.connect(speakers.faders.voice);
      source.onended = speakers.giveTheFloor(() => source.stop());
      source.start(0, from * sound.duration);
      return () => source.stop();
    };
  } catch {
    return null; // The caption says it all.
  }
}

// Asking for them makes the browser load them.
const browsersVoices = () => window.speechSynthesis?.getVoices() ?? [];
browsersVoices();

function byTheBrowser({ text, language }: Script, speakers: Speakers): Speech | null {
  // Any other would send guests' names to another host.
  const voice = browsersVoices().find((it) => it.localService && it.lang.startsWith(language));
  if (!voice) return null;
  return (from) => {
    const rest = text.slice(text.lastIndexOf(" ", from * text.length) + 1);
    const utterance = new SpeechSynthesisUtterance(rest);
    Object.assign(utterance, { voice, lang: voice.lang, volume: speakers.volumes.voice });
    let isOver = false;
    const stop = () => {
      if (!isOver) speechSynthesis.cancel();
      isOver = true;
    };
    const yieldTheFloor = speakers.giveTheFloor(stop);
    utterance.onend = utterance.onerror = () => {
      isOver = true;
      yieldTheFloor();
    };
    speechSynthesis.speak(utterance);
    return stop;
  };
}
