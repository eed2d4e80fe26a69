/** Sounds one note. Its nodes live only that long, which is what keeps an old TV cool. */

import { INSTRUMENTS, type Instrument, type InstrumentName } from "./instruments";
import type { Note } from "./score";

const FADED = 6; // Releases, after which a note is 52 dB down and can stop without a click.
const VIBRATO = { hertz: 5.5, grownBy: 0.35 };

export class Synth {
  private readonly waves: { [name in InstrumentName]?: PeriodicWave } = {};
  private readonly noise: AudioBuffer;

  constructor(readonly context: BaseAudioContext) {
    this.noise = context.createBuffer(1, 2 * context.sampleRate, context.sampleRate);
    const samples = this.noise.getChannelData(0);
    samples.set(samples.map(() => Math.random() * 2 - 1));
  }

  sound(note: Note, at: number, secondsABeat: number, out: AudioNode) {
    const instrument: Instrument = INSTRUMENTS[note.instrument];
    const hertz = instrument.hertz ?? 440 * 2 ** ((note.pitch - 69) / 12);
    const [attack, decay, sustain, release] = instrument.envelope;
    const released = at + Math.max(attack, note.beats * secondsABeat);
    const ends = released + FADED * release;

    const [type, from, to, sweep, Q = 1] = instrument.filter;
    const filter = new BiquadFilterNode(this.context, { type, Q });
    const overtone = (times: number) => Math.min(hertz * times, filter.frequency.maxValue);
    slide(filter.frequency, overtone(from), overtone(to), at, sweep);

    const sources = instrument.harmonics
      ? this.oscillators(note.instrument, hertz, at, released - at)
      : [new AudioBufferSourceNode(this.context, { buffer: this.noise, loop: true })];
    const peak = (instrument.level * note.strength) / sources.length;
    const envelope = new GainNode(this.context, { gain: 0 });
    envelope.gain.setValueAtTime(0, at);
    envelope.gain.linearRampToValueAtTime(peak, at + attack);
    envelope.gain.setTargetAtTime(peak * sustain, at + attack, decay);
    envelope.gain.setTargetAtTime(0, released, release);

    filter.connect(envelope).connect(out);
    for (const source of sources) {
      source.connect(filter);
      source.start(at);
      source.stop(ends);
      source.onended = () => envelope.disconnect();
    }
  }

  private oscillators(name: InstrumentName, hertz: number, at: number, seconds: number) {
    const { harmonics = [], bend = [1, 0.01], chorus, vibrato }: Instrument = INSTRUMENTS[name];
    this.waves[name] ??= new PeriodicWave(this.context, { imag: [0, ...harmonics] });
    return (chorus ? [-chorus / 2, chorus / 2] : [0]).map((cents) => {
      const oscillator = new OscillatorNode(this.context, { periodicWave: this.waves[name] });
      slide(oscillator.frequency, hertz * bend[0], hertz, at, bend[1]);
      oscillator.detune.value = cents;
      if (vibrato && seconds > VIBRATO.grownBy) {
        oscillator.detune.setValueCurveAtTime(waver(cents, vibrato, seconds), at, seconds);
      }
      return oscillator;
    });
  }
}

function slide(parameter: AudioParam, from: number, to: number, at: number, seconds: number) {
  parameter.setValueAtTime(from, at);
  parameter.exponentialRampToValueAtTime(to, at + seconds);
}

function waver(around: number, cents: number, seconds: number): number[] {
  return Array.from({ length: Math.ceil(seconds * 50) }, (_, step) => {
    const time = step / 50;
    const depth = cents * Math.min(1, time / VIBRATO.grownBy) ** 2;
    return around + depth * Math.sin(2 * Math.PI * VIBRATO.hertz * time);
  });
}
