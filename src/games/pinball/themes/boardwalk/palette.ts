import inkGlow from '../../../../../shaders/games/pinball/boardwalk/screen-print.glsl?raw';
import type { Font, Lettering } from '../../../../render/modelling/canvas-painter';
import type { Finish } from '../../../../render/modelling/mesh-batch';
import type { Materials } from '../materials';

// The inks. Tone mapping washes out a red that has any green or blue in it, so this one has little.
export const CREAM = '#f8e4b8';
export const WHITE = '#fff3d2';
export const RED = '#c4140c';
export const MAROON = '#7c0c08';
export const ORANGE = '#e85a10';
export const GOLD = '#f6a412';
export const MINT = '#5cb8a4';
export const TEAL = '#0a8080';
export const SEA = '#085c64';
export const DEEP = '#063c48';
export const INK = '#100a08';
export const BULB = '#ffb45c';

export const FONT: Font = { family: 'Besley', weight: 800 };
export const SIGN: Lettering = { colour: WHITE, outlines: [[INK, 0.14]], stretch: 1.3 };

export const IVORY: Finish = { colour: '#fbe8c0', shade: 0.8, roughness: 0.2 };
export const BRASS: Finish = { colour: '#f0b048', shade: 1.2, metalness: 0.85, roughness: 0.2 };

export function enamel(colour: string, glow = 0.08): Finish {
  return { colour, shade: 0.8, roughness: 0.2, glow };
}

export const MATERIALS: Materials = {
  light: { key: '#fff2dc', room: '#6c5c4c', bulb: '#dca060' },
  font: FONT,
  inkGlow,
  sparks: 'prize',
  unlitLens: 0.06,
  unlitLettering: 0.42,
  palette: {
    left: '#14b0a4',
    right: '#e82410',
    action: '#e02410',
    prize: '#ffb428',
    go: '#ffa020',
    rare: '#ff7a20',
    alarm: '#e81c0c',
    bulb: '#ffc880',
    pale: WHITE,
    ink: INK,
  },
  finishes: {
    chrome: { colour: '#f4ece0', metalness: 1, roughness: 0.12 },
    steel: { colour: '#e8dccc', metalness: 0.9, roughness: 0.18 },
    wire: { colour: '#f4ece0', shade: 1.5, metalness: 0.9, roughness: 0.2 },
    brass: BRASS,
    rubber: { colour: '#f4e8d0', shade: 0.85, roughness: 0.7 },
    felt: { colour: '#4c2410', roughness: 0.9 },
    black: { colour: INK, roughness: 0.35 },
    bat: { ...IVORY, colour: '#fff4dc', shade: 0.8, roughness: 0.1 },
    batRubber: { colour: RED, roughness: 0.4 },
  },
  hues: {
    post: 'alarm',
    rubber: 'alarm',
    flipper: 'left',
    slingshot: 'prize',
    button: 'alarm',
    captive: 'alarm',
    spinner: 'alarm',
    standup: 'prize',
    rollover: 'prize',
    saucer: 'prize',
    orbit: 'prize',
    kickback: 'prize',
  },
};
