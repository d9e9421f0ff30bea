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
const MOST_VOICES = 24;
/** Music is quieter at its loudest, so that it never covers the sound of a hit. */
const FULL_GAIN = { effects: 0.25, music: 0.2 };

/** Each channel has a volume of its own. */
type Channel = keyof typeof FULL_GAIN;

/** Plays tones. Until the first gesture, while muted, or with no audio device, it does nothing. */
export class Sound {
  private output?: { context: AudioContext } & Record<Channel, GainNode>;
  private noise?: AudioBuffer;
  private readonly gains: Record<Channel, number> = { effects: 0, music: 0 };
  private voices = 0;

  constructor() {
    // Browsers let sound start only from a gesture; for a finger, that is when it lifts.
    for (const gesture of ['keydown', 'pointerup']) addEventListener(gesture, () => this.start());
  }

  /** The time on the audio device's clock, in seconds. A tone's delay counts from this. */
  get now(): number {
    return this.output?.context.currentTime ?? 0;
  }

  /** From 0 (silent) to 1. */
  setVolume(volume: number, channel: Channel = 'effects'): void {
    // Squared, because the ear hears loudness on a curve.
    this.gains[channel] = FULL_GAIN[channel] * volume * volume;
    if (this.output) this.output[channel].gain.value = this.gains[channel];
  }

  setMusicVolume(volume: number): void {
    this.setVolume(volume, 'music');
  }

  play(tones: readonly Tone[], channel: Channel = 'effects'): void {
    if (!this.output || this.gains[channel] === 0) return;
    for (const tone of tones) {
      // The music is a few notes at a time, and would stumble if a busy field could crowd it out.
      if (channel === 'effects' && this.voices >= MOST_VOICES) return;
      this.playTone(tone, this.output.context, this.output[channel]);
    }
  }

  /** Also for gestures that send no event, such as a gamepad's button. */
  start(): void {
    try {
      if (!this.output) {
        const context = new AudioContext();
        const open = (channel: Channel): GainNode => {
          const node = context.createGain();
          node.gain.value = this.gains[channel];
          node.connect(context.destination);
          return node;
        };
        this.output = { context, effects: open('effects'), music: open('music') };
      }
      if (this.output.context.state !== 'running') this.output.context.resume().catch(() => {});
    } catch {
      // There is no audio here, and the game plays on in silence.
    }
  }

  private playTone(tone: Tone, context: AudioContext, channel: GainNode): void {
    const start = context.currentTime + (tone.delay ?? 0);
    const end = start + tone.length;
    const envelope = context.createGain();
    envelope.gain.setValueAtTime(tone.loudness ?? 1, start);
    envelope.gain.exponentialRampToValueAtTime(0.001, end);
    envelope.connect(channel);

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
