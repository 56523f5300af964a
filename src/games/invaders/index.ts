import { defineGame } from '../contract/game';
import { STATS } from './stats';

export const invaders = defineGame({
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
      {
        action: 'left',
        opposite: 'right',
        label: 'Left',
        keys: ['ArrowLeft', 'KeyA'],
        pad: ['PadLeft'],
      },
      {
        action: 'right',
        opposite: 'left',
        label: 'Right',
        keys: ['ArrowRight', 'KeyD'],
        pad: ['PadRight'],
      },
      {
        action: 'fire',
        label: 'Fire',
        keys: ['Space', 'ArrowUp', 'KeyW'],
        pad: ['PadA', 'PadRT'],
        touch: 'Fire',
      },
    ],
    stick: 'Move',
    touch: {
      surface: 'slide',
      pads: ['Drag to move'],
      help: 'Drag sideways anywhere to move. Hold Fire with the other thumb.',
    },
    locksAtEnd: true,
  },
  stats: STATS,
  loadRules: async () => (await import('./rules')).rules,
  loadPresentation: async () => (await import('./presentation')).presentation,
});
