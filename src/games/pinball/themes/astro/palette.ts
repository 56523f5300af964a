import type { Materials } from '../materials';

export const CYAN = '#22d3ff';
export const PINK = '#ff2d95';
export const ORANGE = '#ff8a1e';
export const YELLOW = '#ffd23e';
export const GREEN = '#4dff9a';
export const VIOLET = '#7a5cff';
export const PALE = '#dcecff';
export const INK = '#070820';

export const MATERIALS: Materials = {
  light: { key: '#fffdfa', room: '#505973', bulb: '#ffbc6c' },
  palette: {
    left: CYAN,
    right: PINK,
    action: ORANGE,
    prize: YELLOW,
    go: GREEN,
    rare: VIOLET,
    alarm: '#ff3020',
    bulb: '#ffd9a8',
    pale: PALE,
    ink: INK,
  },
  finishes: {
    chrome: { colour: '#eef0f4', metalness: 1, roughness: 0.12 },
    steel: { colour: '#e4e4e8', metalness: 0.95, roughness: 0.15 },
    // Part matt, because a thin mirror breaks up into dashes on screen.
    wire: { colour: '#eef0f4', shade: 1.5, metalness: 0.93, roughness: 0.2 },
    brass: { colour: '#ffbe5c', shade: 1.4, metalness: 1, roughness: 0.2 },
    rubber: { colour: '#ddd8d0', roughness: 0.7 },
    felt: { colour: '#30303c', roughness: 0.9 },
    black: { colour: '#0c0d1a', roughness: 0.35 },
    // Warmer than the ball, which is the only cold white.
    bat: { colour: '#fff8ea', shade: 0.72, roughness: 0.1 },
    batRubber: { colour: '#f0173c', shade: 0.7, roughness: 0.3 },
  },
  hues: {
    post: 'action',
    rubber: 'action',
    'drop-target': 'alarm',
    standup: 'go',
    rollover: 'prize',
    saucer: 'go',
    spinner: 'go',
    orbit: 'go',
    kickback: 'go',
  },
};
