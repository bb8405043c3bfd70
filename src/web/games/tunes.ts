// The games' sounds, made with Web Audio. This script is loaded only once sound has been turned on.

interface Tune {
  wave: OscillatorType;
  /** How long each note lasts. */
  seconds: number;
  /** In hertz. 0 is a rest. */
  notes: number[];
}

const RING = [1320, 1050, 1320, 1050, 1320, 1050, 1320, 1050];

const TUNES = {
  roll: { wave: 'square', seconds: 0.035, notes: [190, 0, 260, 170, 0, 230, 0, 0, 150] },
  click: { wave: 'triangle', seconds: 0.07, notes: [520, 780] },
  good: { wave: 'triangle', seconds: 0.09, notes: [523, 659, 1047] },
  bad: { wave: 'triangle', seconds: 0.18, notes: [294, 220] },
  disaster: { wave: 'sawtooth', seconds: 0.22, notes: [196, 185, 175, 110] },
  phone: { wave: 'sine', seconds: 0.04, notes: [0, 0, ...RING, 0, 0, 0, ...RING] },
  win: { wave: 'triangle', seconds: 0.12, notes: [523, 659, 784, 1047, 0, 784, 1047, 1319] },
} satisfies Record<string, Tune>;

export type Sound = keyof typeof TUNES;

/** A whole class may have sound on, so it is quiet. Harsh waves seem louder, and are turned down further. */
const getVolume = (wave: OscillatorType): number => (wave === 'square' || wave === 'sawtooth' ? 0.06 : 0.18);

export function playTunes(audio: AudioContext, sounds: Sound[]): void {
  let start = audio.currentTime;
  for (const { wave, seconds, notes } of sounds.map((sound): Tune => TUNES[sound])) {
    for (const frequency of notes) {
      if (frequency) {
        const oscillator = new OscillatorNode(audio, { type: wave, frequency });
        const volume = new GainNode(audio, { gain: getVolume(wave) });
        // A note that stops at full volume makes a click.
        volume.gain.setTargetAtTime(0, start + seconds / 2, seconds / 8);
        oscillator.connect(volume).connect(audio.destination);
        oscillator.start(start);
        oscillator.stop(start + seconds);
      }
      start += seconds;
    }
  }
}
