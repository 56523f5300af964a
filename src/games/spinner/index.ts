import { defineGame } from '../contract/game';
import { STATS } from './stats';

export const spinner = defineGame({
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
      {
        action: 'left',
        opposite: 'right',
        label: 'Aim left',
        keys: ['ArrowLeft', 'KeyA'],
        pad: ['PadLeft'],
      },
      {
        action: 'right',
        opposite: 'left',
        label: 'Aim right',
        keys: ['ArrowRight', 'KeyD'],
        pad: ['PadRight'],
      },
      {
        action: 'fire',
        label: 'Fire',
        keys: ['Space', 'ArrowUp', 'KeyW'],
        pad: ['PadA', 'PadRT'],
        button: 'Click',
      },
      {
        action: 'swap',
        label: 'Swap',
        keys: ['ArrowDown', 'KeyS'],
        pad: ['PadX', 'PadLT'],
        button: 'Right click',
        touch: 'Swap',
      },
    ],
    stick: 'Aim',
    touch: {
      surface: 'aim',
      pads: ['Drag to aim, lift to fire'],
      help: 'Drag to aim, on the tank or where the hint is, and lift to fire.',
    },
  },
  stats: STATS,
  loadRules: async () => (await import('./rules')).rules,
  loadPresentation: async () => (await import('./presentation')).presentation,
});
