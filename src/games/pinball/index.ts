import type { Game } from '../game';
import { CAREER } from './career';
import { LIVERY } from './livery';

const NUDGE = 'Nudge left, right, up';

export const pinball: Game = {
  id: 'pinball',
  title: 'Astro Pinball',
  pitch: 'A steep, fast table at the edge of space. Retune its physics in mid-ball.',
  modes: [
    { id: 'one-ball', title: 'One ball', summary: 'One life. Reach 1,000 points.' },
    { id: 'three-ball', title: 'Three balls', summary: 'Missions, multiball and nudging.' },
  ],
  controls: {
    actions: [
      { action: 'plunge', label: 'Hold, then release to launch', keys: ['ArrowDown', 'KeyS'] },
      { action: 'left', label: 'Left flipper', keys: ['ArrowLeft', 'KeyA'] },
      { action: 'right', label: 'Right flipper', keys: ['ArrowRight', 'KeyD'] },
      { action: 'nudgeLeft', label: NUDGE, keys: ['KeyZ'], mode: 'three-ball' },
      { action: 'nudgeRight', label: NUDGE, keys: ['KeyX'], mode: 'three-ball' },
      { action: 'nudgeUp', label: NUDGE, keys: ['ArrowUp'], mode: 'three-ball' },
    ],
    cameras: [
      { id: 'player', title: 'Player' },
      { id: 'overhead', title: 'Overhead' },
      { id: 'follow', title: 'Follow' },
    ],
    restartKeys: ['Space'],
  },
  career: CAREER,
  livery: LIVERY,
  loadRules: async () => (await import('./rules')).rules,
  loadShow: async () => (await import('./show')).show,
};
