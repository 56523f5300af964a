// The moments of the hall and the showcase that are likeliest to flash.

export interface PageScene {
  name: string;
  link: string;
  /** The capture starts `after` seconds after this shows, or after the page opens. */
  caption?: string;
  after: number;
  seconds: number;
  /** A key that is pressed again and again, so many seconds apart. */
  press?: { key: string; every: number };
}

function showcase(name: string, caption: string, after: number, seconds = 1.5): PageScene {
  return { name: `showcase: ${name}`, link: '#/showcase', caption, after, seconds };
}

/** The showcase's are in the order of its first lap, which is always the same. */
export const PAGE_SCENES: readonly PageScene[] = [
  { name: 'hall: opening flight', link: '#/', after: 0, seconds: 4.2 },
  { name: 'hall: at rest', link: '#/', after: 10.5, seconds: 1.5 },
  {
    name: 'hall: travel',
    link: '#/',
    after: 8,
    seconds: 3,
    press: { key: 'ArrowRight', every: 0.6 },
  },
  {
    name: 'hall: into a cabinet',
    link: '#/',
    after: 8,
    seconds: 2.1,
    press: { key: 'Enter', every: 3 },
  },
  showcase('rewind', 'Anywhere else', 1.2, 2.3),
  showcase('slider', 'path bends', 1.5),
  showcase('saved, and cut', 'bend its physics', 2.3, 2),
  showcase('big drop', 'Cut the right link', 0, 3),
  showcase('boardwalk', 'Knock down the ducks', 4),
  showcase('boardwalk, and cut', 'Up to four players', 5.7, 2),
  showcase('match', 'Dodge, catch', 3),
  showcase('match won', 'Knock out the whole team', 1, 2),
  showcase('foundry', 'Magnets bend', 3),
  showcase('foundry, close', 'Lock three balls', 3),
  showcase('ghost train', 'Every ghost that you wake', 4.5),
  showcase('feast', 'Take the orb', 2),
  showcase('astro', 'Multiball, on real', 3),
  showcase('astro, close', 'Shoot the lit ramps', 3),
  showcase('boss', 'Break its guns', 1),
  showcase('boss down', 'Bring it down', 0.5, 2),
  showcase('assembly', 'Place walls', 7.5, 3),
];
