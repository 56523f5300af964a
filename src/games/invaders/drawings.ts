// The aliens, as left halves that are mirrored about their last column. Each has two frames.
import type { Drawing } from '../contract/game';
import type { CLASSIC_KINDS } from './rules/kinds';

/** `depth` is how many voxels it stands out from the middle plane, and `glow` its own light. */
export interface Paint {
  colour: string;
  depth: number;
  glow: number;
}

export interface Sprite {
  frames: readonly (readonly string[])[];
  paints: Readonly<Record<string, Paint>>;
}

const SOCKET: Paint = { colour: '#0c0616', depth: 2, glow: 0 };

/** Head, Body, dark, thin, light, Eye and socket. */
function paints(body: string, dark: string, light: string, eye: string): Sprite['paints'] {
  return {
    H: { colour: body, depth: 2.6, glow: 0.3 },
    B: { colour: body, depth: 1.7, glow: 0.12 },
    d: { colour: dark, depth: 0.8, glow: 0.3 },
    t: { colour: body, depth: 0.6, glow: 0.3 },
    l: { colour: light, depth: 0.6, glow: 2 },
    E: { colour: eye, depth: 2.3, glow: 1.7 },
    k: SOCKET,
  };
}

function frames(sideBySide: string): string[][] {
  const lines = sideBySide
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/ +/));
  return (lines[0] ?? []).map((_, frame) => lines.map((line) => line[frame] ?? ''));
}

export const ALIENS: Record<(typeof CLASSIC_KINDS)[number], Sprite> = {
  moth: {
    paints: paints('#ff2ab0', '#7a18c8', '#ff9ae0', '#fff2a0'),
    frames: frames(`
      l..l...  ....l..
      tt..t..  ....t..
      tdt..BB  .ltt.BB
      tldtBHH  ttddBHH
      tdddEkH  tdldEkH
      .tddEEH  tdddEEH
      ..ttBHH  .tttBHH
      .tdd.Bk  ..td.Bk
      .tlt.BH  ..tl.BH
      ..t...l  ...t..l`),
  },
  jelly: {
    paints: paints('#38e048', '#0a9a80', '#d0ff60', '#f4ffc0'),
    frames: frames(`
      ......l  .......
      ....BBB  ......l
      ..BBHHH  ...BBHH
      .BHHkkk  .BBHkkk
      .BHkEEE  BHHkEEE
      dBHkEEk  BHHkEEk
      ddBBkkk  ldBBkkk
      .t.dBHH  t.d.BHH
      .t.t..d  ..t.t.d
      l..l..l  .l..l.l`),
  },
  scarab: {
    paints: paints('#ff9a14', '#b04a0c', '#ffe050', '#70f4ff'),
    frames: frames(`
      ...l..l  ....l.l
      ...tt.B  ...tt.B
      l..BBBH  ...BBBH
      t.BHHHd  ltBHHHd
      tdBHHHd  .dBHHHd
      ..BkkHH  ..BkkHH
      ttBEEkH  .tBEEkH
      l.dBEEH  t.dBEEH
      ..t.BBB  l.t.BBB
      .l..l..  ..l..l.`),
  },
};

/** The Hollow Crown: a horned mask between two ribbed sails. */
export const FLAGSHIP_SPRITE: Sprite = {
  paints: {
    P: { colour: '#a8a4dc', depth: 4.4, glow: 0.1 },
    H: { colour: '#544c94', depth: 3.6, glow: 0.1 },
    p: { colour: '#9490c8', depth: 1.8, glow: 0.1 },
    h: { colour: '#40346c', depth: 1, glow: 0.2 },
    v: { colour: '#ff1440', depth: 1.2, glow: 3.2 },
    V: { colour: '#ff1030', depth: 2.2, glow: 2.4 },
    E: { colour: '#ff8a14', depth: 3.4, glow: 4.5 },
    T: { colour: '#f0e8ff', depth: 4, glow: 0.5 },
    k: { ...SOCKET, depth: 2.8 },
  },
  frames: frames(`
    ..............P.......P  ..............P.......P
    .....p....p...PP...P..P  ..........p...PP...P..P
    p...ppp..ppp..PP..PPH.P  .....p...ppp..PP..PPH.P
    pp.phhppphhpp.PPHHHHHHV  ....ppppphhpp.PPHHHHHHV
    pppvvhpvvvvppHHPPPHHHHV  pppphhpvvvvppHHPPPHHHHV
    pvvhhvphhhhpvHkEkkPPHHH  ppvvvvphhhhpvHkEkkPPHHH
    phhh.hphh.hphHkEEEkkPPH  pvhhhhphh.hphHkEEEkkPPH
    ph....ph...phHHkEEEEkHP  phh...ph...phHHkEEEEkHP
    p.....p....p.HHHkkkkHHP  ph....p....p.HHHkkkkHHP
    v.....v....v.PHHHHHHHHH  p.....v....v.PHHHHHHHHH
    .............PPHkTkTkTk  v............PPHkTkTkTk
    .............PP.kTVVVVV  .............PP.kTVVVVV
    ..............P.HkVTVEE  ..............P.HkVTVEE
    ..............TT.HHHHHH  ..............TT.HHHHHH`),
};

export function wholeRows(half: readonly string[]): string[] {
  return half.map((row) => row + [...row].toReversed().slice(1).join(''));
}

export function drawingOf({ frames: [first = []], paints: all }: Sprite): Drawing {
  const colours = Object.fromEntries(
    Object.entries(all).map(([mark, { colour }]) => [mark, colour]),
  );
  return { rows: wholeRows(first), colours };
}
