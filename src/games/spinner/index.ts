import { LEFT, RIGHT } from '../contract/controls';
import { defineGame } from '../contract/game';
import { stageFiles } from '../contract/stage-files';
import { Stages } from '../contract/stages';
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
    {
      id: 'puzzle',
      title: 'Puzzle',
      summary: 'Forty shapes to take apart, in as few shots as you can.',
      hasStages: true,
      hasShortAttempts: true,
    },
  ],
  controls: {
    pointer: 'Aim',
    actions: [
      { ...LEFT, label: 'Aim left' },
      { ...RIGHT, label: 'Aim right' },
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
      {
        action: 'undo',
        label: 'Undo',
        keys: ['KeyZ', 'Backspace'],
        pad: ['PadY', 'PadLB'],
        touch: 'Undo',
        isInToolbar: true,
        mode: 'puzzle',
      },
    ],
    commandKeys: { restart: ['KeyR'] },
    stick: 'Aim',
    touch: {
      surface: 'aim',
      pads: ['Drag to aim, lift to fire'],
      help: 'Drag to aim, on the tank or where the hint is, and lift to fire.',
    },
  },
  rulesVersion: 3,
  stages: Stages.of({
    noun: 'Puzzle',
    files: stageFiles(import.meta.url, () =>
      import.meta.glob('./stages/*.json', { import: 'default' }),
    ),
    opensNext: 2,
    chapters: { heart: 'Lagoon', dumbbell: 'Kelp', 'sea-mine': 'Wreck', snowflake: 'Abyss' },
    loadFormat: async () => (await import('./puzzle-format')).PUZZLE_FORMAT,
    loadRules: async () => (await import('./rules')).rulesFor,
    loadPresentation: async () => (await import('./presentation')).presentationFor,
    loadThumbnail: async () => (await import('./thumbnail')).paintThumbnail,
  }),
  stats: STATS,
  loadRules: async () => (await import('./rules')).rules,
  loadPresentation: async () => (await import('./presentation')).presentation,
  loadTour: async () => (await import('./tour')).TOUR,
});
