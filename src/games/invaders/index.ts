import type { Game } from '../game';
import { CAREER } from './career';
import { LIVERY } from './livery';

export const invaders: Game = {
  id: 'invaders',
  title: 'Star Invaders',
  pitch: 'Shoot down the swarm, and its bombs, before the city’s lights go out.',
  modes: [
    { id: 'cadet', title: 'Cadet', summary: 'Three waves, five lives.' },
    { id: 'pilot', title: 'Pilot', summary: 'Five waves, three lives.' },
    { id: 'ace', title: 'Ace', summary: 'Eight waves, one life.' },
  ],
  controls: {
    actions: [
      { action: 'left', label: 'Left', keys: ['ArrowLeft', 'KeyA'] },
      { action: 'right', label: 'Right', keys: ['ArrowRight', 'KeyD'] },
      { action: 'fire', label: 'Fire', keys: ['Space', 'ArrowUp', 'KeyW'] },
    ],
    restartKeys: [],
    locksAtEnd: true,
  },
  career: CAREER,
  livery: LIVERY,
  loadRules: async () => (await import('./rules')).rules,
  loadShow: async () => (await import('./show')).show,
};
