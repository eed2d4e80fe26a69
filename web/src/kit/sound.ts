/** Synthesised sounds. Only the TV switches them on; on a phone a cue is a vibration at most. */

import { useEffect } from "preact/hooks";

type Note = [hertz: number, start: number, length: number, slideTo?: number];
interface Sound {
  wave?: OscillatorType;
  notes?: Note[];
  /** Drum hits: when, and for how long. */
  hits?: [start: number, length: number][];
}

const run = (step: number, ...hertz: number[]): Note[] =>
  hertz.map((pitch, i) => [pitch, i * step, i === hertz.length - 1 ? step * 4 : step]);
const chord = (start: number, length: number, ...hertz: number[]): Note[] =>
  hertz.map((pitch) => [pitch, start, length]);
const roll = (times: number, gap: (i: number) => number): [number, number][] =>
  Array.from({ length: times }, (_, i) => [gap(i), 0.05]);

const SOUNDS = {
  pop: { wave: "sine", notes: [[320, 0, 0.14, 900]] },
  tick: { wave: "square", notes: [[880, 0, 0.05]] },
  timeUp: { wave: "sawtooth", notes: chord(0, 0.5, 196, 207) },
  whoosh: { wave: "sine", notes: [[220, 0, 0.35, 660]], hits: [[0, 0.3]] },
  drumRoll: {
    hits: [...roll(18, (i) => i * 0.045), [0.95, 0.7]],
    notes: [...chord(0.82, 0.1, 392, 494, 587), ...chord(0.95, 0.8, 523, 659, 784)],
  },
  wrong: {
    wave: "sawtooth",
    notes: [
      [196, 0, 0.18, 180],
      [165, 0.2, 0.4, 120],
    ],
  },
  right: { notes: run(0.09, 523, 659, 784, 1047) },
  shrug: { notes: run(0.16, 392, 370, 349, 311) },
  rattle: { hits: roll(8, (i) => i * (0.04 + i * 0.011)) },
  thump: {
    wave: "square",
    notes: [[160, 0, 0.15, 50], ...chord(0.02, 0.35, 660, 990)],
    hits: [[0, 0.1]],
  },
  shout: {
    wave: "sawtooth",
    notes: [...chord(0, 0.14, 262, 330, 392), ...chord(0.18, 0.6, 349, 440, 523)],
  },
  fanfare: { notes: [...run(0.13, 392, 523, 659, 784, 659), ...chord(0.7, 1.2, 523, 784, 1047)] },
} satisfies Record<string, Sound>;

export type SoundName = keyof typeof SOUNDS;

let speaker: GainNode | null = null;

export function switchSoundOn(): AudioContext {
  const context = new AudioContext();
  speaker = context.createGain();
  speaker.connect(context.destination);
  return context;
}

export function setMuted(muted: boolean) {
  if (speaker) speaker.gain.value = muted ? 0 : 0.16;
}

/** Plays when it first appears and whenever `key` changes. */
export function useCue(name: SoundName | false | null, key?: unknown) {
  useEffect(() => {
    if (name && speaker?.context.state === "running") play(SOUNDS[name], speaker);
  }, [name, key]);
}

export function buzz(pattern: number | number[]) {
  // Before the first tap, browsers refuse and complain.
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
}

function play({ wave = "triangle", notes = [], hits = [] }: Sound, out: GainNode) {
  const { context } = out;
  const fade = (source: AudioScheduledSourceNode, start: number, length: number) => {
    const gain = context.createGain();
    gain.gain.setValueAtTime(1, context.currentTime + start);
    gain.gain.exponentialRampToValueAtTime(0.02, context.currentTime + start + length * 1.3);
    source.connect(gain).connect(out);
    source.start(context.currentTime + start);
    source.stop(context.currentTime + start + length * 1.3);
  };
  for (const [hertz, start, length, slideTo = hertz] of notes) {
    const tone = context.createOscillator();
    tone.type = wave;
    tone.frequency.setValueAtTime(hertz, context.currentTime + start);
    tone.frequency.linearRampToValueAtTime(slideTo, context.currentTime + start + length);
    fade(tone, start, length);
  }
  for (const [start, length] of hits) {
    const noise = context.createBufferSource();
    noise.buffer = context.createBuffer(1, context.sampleRate * length * 1.3, context.sampleRate);
    const samples = noise.buffer.getChannelData(0);
    samples.set(samples.map(() => Math.random() * 2 - 1));
    fade(noise, start, length);
  }
}
