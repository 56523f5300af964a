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

export const IRON: Finish = { colour: '#58524e', metalness: 0.3, roughness: 0.45 };
export const SOOT: Finish = { colour: '#2a2624', metalness: 0.1, roughness: 0.55 };
export const COPPER: Finish = { colour: '#e8783c', metalness: 0.78, roughness: 0.24 };
export const BRASS: Finish = { colour: '#f0bc58', metalness: 0.8, roughness: 0.24 };
export const STEEL: Finish = { colour: '#c4c0bc', metalness: 0.85, roughness: 0.22 };
export const RED_LEAD: Finish = { colour: '#962410', roughness: 0.35 };

export const LOGO: Lettering = {
  font: FONT,
  colour: ['#f0ece4', '#c0b8b0', '#8a8078', '#4a1408', '#f23c02', '#ff7c08', '#ffc010'],
  outlines: [
    [INK, 0.24],
    [GILT, 0.17],
    [INK, 0.11],
  ],
  stretch: 0.85,
};

export const MATERIALS: Materials = {
  light: { key: '#fff6ec', room: '#5c524e', bulb: '#ff8a3c' },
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
    chrome: { colour: '#e8dcc8', metalness: 1, roughness: 0.16 },
    steel: STEEL,
    wire: { colour: '#dce0e4', shade: 1.2, metalness: 0.8, roughness: 0.24 },
    brass: BRASS,
    rubber: { colour: '#c8380a', shade: 0.8, roughness: 0.6 },
    felt: { colour: '#24201e', roughness: 0.9 },
    black: { colour: '#161312', roughness: 0.5 },
    bat: { colour: '#ffd070', shade: 0.7, metalness: 0.2, roughness: 0.15 },
    batRubber: { colour: '#e03c08', shade: 0.7, roughness: 0.4 },
  },
  hues: { magnet: 'rare', rollover: 'prize', standup: 'prize', saucer: 'alarm', kickback: 'prize' },
};
