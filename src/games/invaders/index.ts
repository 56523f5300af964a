import { defineGame } from '../contract/game';
import { stageFiles } from '../contract/stage-files';
import { Stages } from '../contract/stages';
import { STATS } from './stats';

export const invaders = defineGame({
  id: 'invaders',
  title: 'Star Invaders',
  pitch: 'Shoot down the swarm, and its bombs, before the city’s lights go out.',
  modes: [
    { id: 'cadet', title: 'Cadet', summary: 'Three waves, five lives.' },
    { id: 'pilot', title: 'Pilot', summary: 'Five waves, three lives.' },
    { id: 'ace', title: 'Ace', summary: 'Eight waves, one life.' },
    {
      id: 'campaign',
      title: 'Campaign',
      summary: 'Twelve stages on three worlds, where wrecks are weapons.',
      hasStages: true,
      hasShortAttempts: true,
    },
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
  rulesVersion: 2,
  stages: Stages.of({
    noun: 'Stage',
    files: stageFiles(import.meta.url, () =>
      import.meta.glob('./stages/*.json', { import: 'default' }),
    ),
    opensNext: 1,
    chapters: { 'first-light': 'Harbour', earthrise: 'Moon Base', updraft: 'Cloud City' },
    loadFormat: async () => (await import('./stage-format')).STAGE_FORMAT,
    loadRules: async () => (await import('./rules')).rulesFor,
    loadPresentation: async () => (await import('./presentation')).presentationFor,
    loadThumbnail: async () => (await import('./thumbnail')).paintThumbnail,
  }),
  stats: STATS,
  loadRules: async () => (await import('./rules')).rules,
  loadPresentation: async () => (await import('./presentation')).presentation,
});
