import type { Game } from '../game';
import { CAREER } from './career';
import { LIVERY } from './livery';

export const spinner: Game = {
  id: 'spinner',
  title: 'Spinney Dervish',
  pitch: 'Match three on a blob that spins with every hit, and keep it off the walls.',
  modes: [
    {
      id: 'classic',
      title: 'Classic',
      summary: 'Three of a colour pop. Whatever you cut off from the hub scores double.',
    },
  ],
  controls: {
    pointer: 'Aim',
    actions: [
      { action: 'left', label: 'Aim left', keys: ['ArrowLeft', 'KeyA'] },
      { action: 'right', label: 'Aim right', keys: ['ArrowRight', 'KeyD'] },
      { action: 'fire', label: 'Fire', keys: ['Space', 'ArrowUp', 'KeyW'], button: 'Click' },
      { action: 'swap', label: 'Swap', keys: ['ArrowDown', 'KeyS'], button: 'Right click' },
    ],
    restartKeys: [],
  },
  career: CAREER,
  livery: LIVERY,
  loadRules: async () => (await import('./rules')).rules,
  loadShow: async () => (await import('./show')).show,
};
