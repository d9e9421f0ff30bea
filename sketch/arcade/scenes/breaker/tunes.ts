import type { Tune } from '../../platform/Music';

// Each line of text below is two bars of eight beats. Every tune uses the notes of C major, as the
// sounds of the bricks do, so that a combo never clashes with the music.

export const SUNRISE: Tune = {
  beat: 0.25,
  parts: [
    {
      wave: 'triangle',
      loudness: 0.8,
      rings: 3,
      notes: `E4 . G4 . C5 . . G4   A4 . G4 . E4 . . .
              F4 . A4 . C5 . D5 C5  B4 . G4 . D4 . . .
              E4 . G4 . C5 . . D5   E5 . D5 C5 A4 . . .
              F4 . A4 C5 B4 . G4 B4 C5 . . . . . . .
              . . E5 D5 C5 . G4 .   . . C5 B4 A4 . E4 .
              . . A4 G4 F4 . A4 .   G4 . . A4 B4 . D5 .
              E5 . . D5 C5 . G4 .   A4 . C5 . E5 . . .
              D5 . C5 A4 G4 . D5 .  C5 . . . . . . .`,
    },
    {
      wave: 'triangle',
      loudness: 1,
      rings: 3,
      notes: `C3 . . G3 C3 . G3 .   A2 . . E3 A2 . E3 .
              F2 . . C3 F2 . C3 .   G2 . . D3 G2 . B2 .
              C3 . . G3 C3 . G3 .   A2 . . E3 A2 . E3 .
              F2 . . C3 G2 . D3 .   C3 . G2 . C3 . . .`,
    },
    { wave: 'noise', loudness: 0.1, rings: 0.3, notes: '. . C8 . . . C8 .' },
  ],
};

export const HAMMERS: Tune = {
  beat: 0.21,
  parts: [
    {
      wave: 'square',
      loudness: 0.26,
      rings: 2,
      notes: `D4 . . F4 . . A4 .    G4 . F4 . D4 . . .
              C4 . . E4 . . G4 .    A4 . G4 E4 D4 . . .
              D4 . . F4 . . A4 .    C5 . B4 . A4 . G4 .
              F4 . . A4 G4 . E4 .   D4 . . . . . . .
              D5 . D5 . C5 . A4 .   . . F4 G4 A4 . . .
              C5 . C5 . B4 . G4 .   . . E4 G4 A4 . . .
              D5 . D5 . F5 . D5 .   C5 . A4 . B4 . G4 .
              A4 . F4 . G4 . E4 .   D4 . . . . . . .`,
    },
    {
      wave: 'sawtooth',
      loudness: 0.4,
      rings: 1.2,
      notes: `D2 D2 . D3 D2 . C3 .  D2 D2 . D3 D2 . F2 .
              C2 C2 . C3 C2 . G2 .  D2 D2 . D3 D2 . A2 .
              D2 D2 . D3 D2 . C3 .  F2 F2 . F3 G2 . G3 .
              F2 F2 . F3 C2 . C3 .  D2 D2 . D3 D2 . A2 .`,
    },
    { wave: 'noise', loudness: 0.35, rings: 0.6, notes: 'C4 . C8 . C4 C4 C8 .' },
  ],
};

/** A waltz, so its bars have six beats. */
export const CANOPY: Tune = {
  beat: 0.24,
  parts: [
    {
      wave: 'sine',
      loudness: 0.8,
      rings: 5,
      notes: `D5 . . B4 G4 .   A4 . B4 . D5 .   C5 . . A4 F4 .   G4 . A4 . C5 .
              E5 . . D5 C5 .   G4 . C5 . E5 .   D5 . . . B4 .    G4 . . . . .
              G5 . . F5 D5 .   B4 . D5 . G5 .   F5 . . E5 C5 .   A4 . C5 . F5 .
              E5 . G5 . E5 .   C5 . B4 . A4 .   B4 . . . A4 .    G4 . . . . .`,
    },
    {
      wave: 'triangle',
      loudness: 0.7,
      rings: 3,
      notes: `G2 . D3 . B3 .   G2 . D3 . B3 .   F2 . C3 . A3 .   F2 . C3 . A3 .
              C3 . G3 . E4 .   C3 . G3 . E4 .   G2 . D3 . B3 .   G2 D3 G3 B3 D4 .`,
    },
  ],
};

export const ORBIT: Tune = {
  beat: 0.19,
  parts: [
    {
      wave: 'sine',
      loudness: 0.7,
      rings: 14,
      notes: `E5 . . . . . . .   . . . . B4 . C5 .
              A4 . . . . . . .   . . . . . . . .
              G5 . . . . . . .   E5 . . . D5 . . .
              B4 . . . . . . .   . . . . . . . .
              A5 . . . . . . .   G5 . . . E5 . . .
              F5 . . . . . E5 .  C5 . . . . . . .
              E5 . . . . . . .   G4 . . . C5 . . .
              B4 . . . . . . .   . . . . . . . .`,
    },
    {
      wave: 'triangle',
      loudness: 0.45,
      rings: 3,
      notes: `A2 E3 A3 B3 C4 B3 A3 E3   A2 E3 A3 B3 E4 B3 A3 E3
              F2 C3 F3 G3 A3 G3 F3 C3   F2 C3 F3 A3 E4 A3 F3 C3
              C3 G3 C4 D4 E4 D4 C4 G3   C3 G3 C4 D4 G4 D4 C4 G3
              E2 B2 E3 G3 B3 G3 E3 B2   E2 B2 E3 G3 D4 B3 G3 E3`,
    },
  ],
};

export const SIEGE: Tune = {
  beat: 0.18,
  parts: [
    {
      wave: 'sawtooth',
      loudness: 0.3,
      rings: 4,
      notes: `E4 . . . B4 . . A4    G4 . F4 . E4 . . .
              F4 . . . C5 . . B4    A4 . G4 . F4 . . .
              G4 . . . D5 . . C5    B4 . A4 . G4 . A4 .
              F4 . . G4 A4 . F4 .   E4 . . . . . . .
              E5 . . E5 E5 . D5 .   B4 . . . G4 . B4 .
              C5 . . C5 C5 . D5 .   F5 . . . E5 . C5 .
              D5 . . D5 D5 . E5 .   G5 . F5 . E5 . D5 .
              C5 . A4 . F5 . . .    E5 . . . . . . .`,
    },
    {
      wave: 'square',
      loudness: 0.3,
      rings: 1.2,
      notes: `E2 . E2 E2 E2 . E2 E2   E2 . E2 E2 B2 . E2 .
              F2 . F2 F2 F2 . F2 F2   F2 . F2 F2 C3 . F2 .
              G2 . G2 G2 G2 . G2 G2   G2 . G2 G2 D3 . G2 .
              F2 . F2 F2 F2 . F2 F2   E2 . E2 E2 B2 . E3 .`,
    },
    { wave: 'noise', loudness: 0.5, rings: 1, notes: 'G3 . . G3 G6 . . . G3 . G3 . G6 . G6 G6' },
  ],
};
