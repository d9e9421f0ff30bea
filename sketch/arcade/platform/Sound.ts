/** One synthesised note. Times are in seconds. */
export interface Tone {
  wave: 'sine' | 'square' | 'triangle' | 'sawtooth' | 'noise';
  /** In hertz. For noise, the pitch above which it is muffled. */
  pitch: number;
  /** The pitch that it slides to. */
  endPitch?: number;
  length: number;
  delay?: number;
  /** 1 unless given. */
  loudness?: number;
}

/** Notes one after another: `tune('square', [523, 659, 784], 0.1)`. */
export function tune(wave: Tone['wave'], pitches: number[], beat: number): Tone[] {
  return pitches.map((pitch, index) => ({ wave, pitch, length: beat * 1.8, delay: index * beat }));
}

/** The end of the game comes in the same step as the end of a level or life, so it waits its turn. */
export function later(tones: Tone[]): Tone[] {
  return tones.map((tone) => ({ ...tone, delay: (tone.delay ?? 0) + 0.5 }));
}

/** More notes than this at once are only a roar. */
const MOST_VOICES = 16;
const FULL_GAIN = 0.25;

/** Plays tones. Until the first gesture, while muted, or with no audio device, it does nothing. */
export class Sound {
  private output?: { context: AudioContext; master: GainNode };
  private noise?: AudioBuffer;
  private gain = 0;
  private voices = 0;

  constructor() {
    // Browsers let sound start only from a gesture; for a finger, that is when it lifts.
    for (const gesture of ['keydown', 'pointerup']) addEventListener(gesture, () => this.start());
  }

  /** From 0 (silent) to 1. */
  setVolume(volume: number): void {
    // Squared, because the ear hears loudness on a curve.
    this.gain = FULL_GAIN * volume * volume;
    if (this.output) this.output.master.gain.value = this.gain;
  }

  play(tones: readonly Tone[]): void {
    if (!this.output || this.gain === 0) return;
    for (const tone of tones) {
      if (this.voices < MOST_VOICES) this.playTone(tone, this.output.context, this.output.master);
    }
  }

  /** Also for gestures that send no event, such as a gamepad's button. */
  start(): void {
    try {
      if (!this.output) {
        const context = new AudioContext();
        const master = context.createGain();
        master.gain.value = this.gain;
        master.connect(context.destination);
        this.output = { context, master };
      }
      if (this.output.context.state !== 'running') this.output.context.resume().catch(() => {});
    } catch {
      // There is no audio here, and the game plays on in silence.
    }
  }

  private playTone(tone: Tone, context: AudioContext, master: GainNode): void {
    const start = context.currentTime + (tone.delay ?? 0);
    const end = start + tone.length;
    const envelope = context.createGain();
    envelope.gain.setValueAtTime(tone.loudness ?? 1, start);
    envelope.gain.exponentialRampToValueAtTime(0.001, end);
    envelope.connect(master);

    const { source, pitch } = this.voice(tone, context, envelope);
    pitch.setValueAtTime(tone.pitch, start);
    pitch.exponentialRampToValueAtTime(tone.endPitch ?? tone.pitch, end);
    this.voices++;
    source.onended = () => {
      this.voices--;
      envelope.disconnect();
    };
    source.start(start);
    source.stop(end);
  }

  private voice(
    { wave }: Tone,
    context: AudioContext,
    into: AudioNode,
  ): { source: AudioScheduledSourceNode; pitch: AudioParam } {
    if (wave !== 'noise') {
      const source = context.createOscillator();
      source.type = wave;
      source.connect(into);
      return { source, pitch: source.frequency };
    }
    const source = context.createBufferSource();
    source.buffer = this.noise ??= whiteNoise(context);
    source.loop = true;
    const filter = context.createBiquadFilter();
    source.connect(filter).connect(into);
    return { source, pitch: filter.frequency };
  }
}

function whiteNoise(context: AudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  return buffer;
}
