// The aliens from the front, as left halves that are mirrored about their last column. The view
// rounds them into models, and the guide and the cabinet show them flat.
import type { Drawing } from '../contract/game';
import type { Kind } from './rules/kinds';
import type { Paint } from './view/voxels/sculpture';

interface Mark extends Paint {
  /** It reaches this many voxels before and behind the middle. Without one it is part of the round body. */
  depth?: number;
  /** It only covers the body's front, and stands out by this many voxels, or is sunk. */
  relief?: number;
}

export interface Sprite {
  rows: string;
  /** `B` is the body. */
  marks: Readonly<Record<string, Mark>>;
}

const SOCKET = '#0a0414';

/** Body, Highlight and Dark; socket, Eye, pupil, Tooth, broW, Gleam and Steel; and three limbs with their tips. */
function alienMarks(body: string, light: string, dark: string, eye: string): Sprite['marks'] {
  const glow = 0.28;
  return {
    B: { colour: body, glow },
    H: { colour: light, glow },
    D: { colour: dark, glow },
    k: { colour: SOCKET, relief: 0 },
    E: { colour: eye, glow: 1.35, relief: 0 },
    p: { colour: SOCKET, relief: 0 },
    T: { colour: '#fff0d4', glow: 0.5, relief: 0 },
    W: { colour: dark, glow, relief: 1 },
    G: { colour: light, glow: 2 },
    M: { colour: '#40e030', glow: 1.2, relief: -2 },
    S: { colour: '#b8c0e0', glow, depth: 1 },
    w: { colour: dark, glow: 0.7, depth: 0, limb: 1 },
    v: { colour: light, glow: 0.55, depth: 1, limb: 1 },
    o: { colour: light, glow: 2, depth: 0, limb: 1 },
    t: { colour: body, glow: 0.3, depth: 1, limb: 2 },
    l: { colour: light, glow: 1.6, depth: 1, limb: 2 },
    a: { colour: body, glow: 0.3, depth: 1, limb: 3 },
    i: { colour: light, glow: 1.6, depth: 0, limb: 3 },
  };
}

const PINK = alienMarks('#ff2ca8', '#ff58c0', '#a81078', '#ffec70');
const GREEN = alienMarks('#2cd038', '#90f030', '#088850', '#ffe850');
const ORANGE = alienMarks('#ff8c18', '#ffb838', '#c04808', '#50e8ff');
const VIOLET = alienMarks('#8450ff', '#b48cff', '#4820b8', '#90f8ff');

export const ALIENS: Readonly<Record<Kind, Sprite>> = {
  moth: {
    marks: PINK,
    rows: `
      v...i...
      vv...a..
      vwv..a..
      vowvHHHH
      vwwHHHHH
      vwwWWBBB
      .vwEEWWB
      ..vEEpkB
      .vwkEEkB
      vowBBBBB
      vwvDkTkT
      vv..Dkkk
      v....DDD`,
  },
  jelly: {
    marks: GREEN,
    rows: `
      .....HHH
      ...HHHHH
      ..HHBWWW
      .BBBWkkk
      .BBBkEEE
      .BGBkEEp
      .BBBkEEp
      .BBBBkEE
      .DDDDDkk
      .GDGDDDD
      ..t.a.t.
      ..t.a.t.
      .t..a.t.
      .l..i.l.`,
  },
  scarab: {
    marks: ORANGE,
    rows: `
      ...aai..
      ..aa....
      ..aa....
      ..aaHHHD
      ...HHHHD
      v.HHHHHD
      vvBWWBBD
      ..BkEWWB
      ttBkEEkB
      l.BBkkBB
      .tDBBBBB
      tt.DTkkk
      l...TDDD
      ....T...`,
  },
  mirror: {
    marks: VIOLET,
    rows: `
      .......H
      ..i...HH
      .a...HHH
      aa..HHHG
      a..BBBBG
      ..BWWBBB
      .BBEEWWB
      .BBkEEEk
      ..BBkkkB
      ...DBBBB
      ....DkTk
      .....DDD
      ......DD`,
  },
  splitter: {
    marks: GREEN,
    rows: `
      .i......
      ..a.....
      ..HHH...
      .HHHHH..
      BHHHHHB.
      BWWBWWBG
      BEEkEEBG
      BEpBpEBG
      BBBBBBBG
      BkTkTkBG
      DDkkkDD.
      .DDDDD..
      ..t.t...
      ..l.l...`,
  },
  carrier: {
    marks: ORANGE,
    rows: `
      .....i.....G
      .....a....HH
      .....aa.HHHH
      .....HHHHDHH
      ...HHHHHHDHH
      ..HHHDBBBDBB
      ..BWWWBBBBBB
      vBBkkWWWBBBB
      vBBkEEkWWWBB
      wBBkEEEpkkWB
      oBBBkEEEEkBB
      wDBBBkkkkBBB
      vDBBBBBBBBBB
      vDDBkTkTkTkT
      o.DBkTMMMTMM
      ..DDkMMMMMMM
      ..tDDkMTMMMT
      .tt.DDkTkTkT
      .t...DDDDDDD
      .l......DDDD`,
  },
  sniper: {
    marks: PINK,
    rows: `
      i.....HH
      aa..HHHH
      .aaHHHHH
      ..BBBBBB
      ..WWWWWW
      ..kEEEkk
      ..BkEEEk
      ...BkkkB
      ....DBBB
      .....DDD
      ......SS
      .......S
      .......S
      ......SS
      .......G`,
  },
  mite: {
    marks: GREEN,
    rows: `
      ....i
      o.HHH
      vHHHH
      vWWBB
      .EEEk
      .EEpB
      .BBBB
      .DkTk
      ..DDD`,
  },
};

/** Both halves. */
export function rowsOf({ rows }: Pick<Sprite, 'rows'>): string[] {
  return rows
    .trim()
    .split(/\s+/)
    .map((row) => row + [...row].toReversed().slice(1).join(''));
}

export function drawingOf(sprite: Sprite): Drawing {
  const colours = Object.entries(sprite.marks).map(([mark, { colour }]) => [mark, colour]);
  return { rows: rowsOf(sprite), colours: Object.fromEntries(colours) };
}
