// Black iron, copper and brass over cracked basalt. Only magnets are blue, and only the ball is white.
import heatChunk from '../../../../../shaders/games/pinball/foundry/heat.glsl?raw';
import inkGlowChunk from '../../../../../shaders/games/pinball/foundry/ink-glow.glsl?raw';
import type { Font, Lettering } from '../../../../render/modelling/canvas-painter';
import type { Finish } from '../../../../render/modelling/mesh-batch';
import type { Materials } from '../materials';

export const FONT: Font = { family: 'Oswald', weight: 700 };

/** These three have no blue in them, so they glow wherever they are painted. */
export const EMBER = '#e22c02';
export const FIRE = '#ff6a08';
export const AMBER = '#ffb010';
export const GILT = '#c09a4c';
export const BONE = '#e0d4bc';
export const INK = '#080504';

export const IRON: Finish = { colour: '#625c58', metalness: 0.3, roughness: 0.4 };
export const SOOT: Finish = { colour: '#383230', metalness: 0.1, roughness: 0.5 };
export const COPPER: Finish = { colour: '#ff8850', shade: 1.45, metalness: 0.92, roughness: 0.12 };
export const BRASS: Finish = { colour: '#ffc468', shade: 1.7, metalness: 0.9, roughness: 0.14 };
export const STEEL: Finish = { colour: '#e4e4e8', shade: 1.25, metalness: 0.88, roughness: 0.16 };
export const RED_LEAD: Finish = { colour: '#b03414', roughness: 0.35 };

export const LOGO: Lettering = {
  font: FONT,
  colour: ['#ffffff', '#f0ece4', '#a8a098', '#6a1c08', '#f85802', '#ffa008', '#ffd810'],
  outlines: [
    [INK, 0.26],
    ['#e0c070', 0.18],
    [INK, 0.13],
  ],
  stretch: 0.9,
};

export const MATERIALS: Materials = {
  light: { key: '#fff6ec', room: '#646060', bulb: '#b87440' },
  unlitLens: 0.17,
  font: FONT,
  inkGlow: heatChunk + inkGlowChunk,
  palette: {
    left: '#ff6a14',
    right: '#ff4a10',
    action: '#ff7a1c',
    prize: '#ffb428',
    go: '#ffa428',
    rare: '#2c9cff',
    alarm: '#ff2c08',
    bulb: '#ff9a48',
    pale: BONE,
    ink: INK,
  },
  finishes: {
    chrome: { colour: '#ffe0b0', shade: 1.2, metalness: 1, roughness: 0.16 },
    steel: { ...STEEL, colour: '#d0c8c0', shade: 1 },
    wire: { ...COPPER, roughness: 0.2 },
    brass: BRASS,
    rubber: { colour: '#c8380a', shade: 0.8, roughness: 0.6 },
    felt: { colour: '#24201e', roughness: 0.9 },
    black: { colour: '#161312', roughness: 0.5 },
    bat: { colour: '#ffd480', shade: 1, metalness: 0.15, roughness: 0.08 },
    batRubber: { colour: '#f04c18', shade: 0.75, roughness: 0.4 },
  },
  hues: { magnet: 'rare', rollover: 'prize', standup: 'prize', saucer: 'alarm', kickback: 'prize' },
};
