import { defineGame } from '../contract/game';
import { stageFiles } from '../contract/stage-files';
import { Stages } from '../contract/stages';
import { STATS } from './stats';

const NUDGE = { label: 'Nudge left, up, right', mode: 'three-ball' };

export const pinball = defineGame({
  id: 'pinball',
  title: 'Astro Pinball',
  pitch: 'A steep, fast table at the edge of space. Retune its physics in mid-ball.',
  modes: [
    {
      id: 'one-ball',
      title: 'One ball',
      summary: 'One life. Pass the table’s goal.',
      hasStages: true,
    },
    {
      id: 'three-ball',
      title: 'Three balls',
      summary: 'The table’s full rules, with nudging.',
      hasStages: true,
    },
  ],
  controls: {
    actions: [
      {
        action: 'plunge',
        label: 'Hold, then release to launch',
        name: 'Plunger',
        keys: ['ArrowDown', 'KeyS'],
        pad: ['PadA'],
      },
      {
        action: 'left',
        label: 'Left flipper',
        keys: ['ArrowLeft', 'KeyA'],
        pad: ['PadLB', 'PadLT'],
      },
      {
        action: 'right',
        label: 'Right flipper',
        keys: ['ArrowRight', 'KeyD'],
        pad: ['PadRB', 'PadRT'],
      },
      {
        action: 'nudgeLeft',
        ...NUDGE,
        name: 'Nudge left',
        keys: ['KeyZ'],
        pad: ['PadLeft'],
        touch: '←',
      },
      {
        action: 'nudgeUp',
        ...NUDGE,
        name: 'Nudge up',
        keys: ['ArrowUp'],
        pad: ['PadUp'],
        touch: '↑',
      },
      {
        action: 'nudgeRight',
        ...NUDGE,
        name: 'Nudge right',
        keys: ['KeyX'],
        pad: ['PadRight'],
        touch: '→',
      },
    ],
    stick: 'Pull back to launch',
    touch: {
      surface: 'halves',
      pads: ['Left flipper', 'Right flipper'],
      help: 'Each half of the screen is a flipper. Drag down and let go to launch. In Three balls, the arrows nudge.',
    },
    cameras: [
      { id: 'player', title: 'Player' },
      { id: 'overhead', title: 'Overhead' },
      { id: 'follow', title: 'Follow' },
    ],
    commandKeys: { restart: ['Space'] },
  },
  mostPlayers: 4,
  rulesVersion: 4,
  stats: STATS,
  stages: Stages.of({
    noun: 'Table',
    files: stageFiles(import.meta.url, () =>
      import.meta.glob('./stages/*.json', { import: 'default' }),
    ),
    original: 'astro',
    loadFormat: async () => (await import('./table-format')).TABLE_FORMAT,
    loadRules: async () => (await import('./rules')).rulesFor,
    loadPresentation: async () => (await import('./presentation')).presentationFor,
    loadThumbnail: async () => (await import('./thumbnail')).paintThumbnail,
    loadEditor: async () => (await import('./editor')).TABLE_EDITOR,
    thumbnailAspect: 0.6,
  }),
  loadTour: async () => (await import('./tour')).TOUR,
});
