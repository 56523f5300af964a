import { ARROWS_OR_WASD, type Control } from '../contract/controls';
import { defineGame } from '../contract/game';
import { stageFiles } from '../contract/stage-files';
import { Stages } from '../contract/stages';
import { STATS } from './stats';

/** The first key of each pair is an arrow, and the second a letter. */
const ARROWS_AGAINST_WASD: readonly Control[] = [
  ...['Hero', 'Ghost'].flatMap((label, player) =>
    ARROWS_OR_WASD.map(({ action, opposite, keys, pad }) => {
      return {
        action,
        opposite,
        label,
        name: `${label} ${action}`,
        keys: keys.slice(player, player + 1),
        pad,
        player,
      };
    }),
  ),
  {
    action: 'burst',
    label: 'Ghost bursts',
    keys: ['KeyE', 'KeyQ'],
    pad: ['PadA', 'PadRT'],
    touch: 'Burst',
    player: 1,
  },
];

export const chomp = defineGame({
  id: 'chomp',
  title: 'Chomp Ball',
  pitch: 'Run from the ghosts, eat the orb, then eat the ghosts. The edges wrap. First to 11 wins.',
  modes: [
    {
      id: 'level-1',
      title: 'Level 1',
      summary: 'One ghost. Sidestep when it shows its lane.',
      next: 'level-2',
    },
    { id: 'level-2', title: 'Level 2', summary: 'An ambusher aims ahead of you.', next: 'level-3' },
    {
      id: 'level-3',
      title: 'Level 3',
      summary: 'A flanker closes the other side.',
      next: 'level-4',
    },
    { id: 'level-4', title: 'Level 4', summary: 'A fourth ghost guards the orb.', next: 'level-5' },
    { id: 'level-5', title: 'Level 5', summary: 'All four at their fastest, and little power.' },
    {
      id: 'rush',
      title: 'Rush',
      summary: 'Three minutes. Grow a ghost train, then eat it.',
      touchHelp: 'Put a thumb down anywhere and drag to move. Tap Dash with the other.',
      hasStages: true,
      hasShortAttempts: true,
      asksAfter: 20,
      isScoreAttack: true,
      rulesVersion: 2,
    },
    {
      id: 'versus',
      title: 'Versus',
      summary: 'A second person steers the ghost.',
      twoPlayers: {
        actions: ARROWS_AGAINST_WASD,
        touch: {
          pads: ['Hero', 'Ghost'],
          help: 'The hero drags on the left half. The ghost drags on the right, and taps Burst.',
        },
        verdicts: { won: 'Hero wins', lost: 'Ghost wins' },
      },
    },
  ],
  controls: {
    actions: [
      ...ARROWS_OR_WASD,
      {
        action: 'dash',
        label: 'Dash',
        keys: ['Space', 'KeyX'],
        pad: ['PadA', 'PadRT'],
        touch: 'Dash',
        mode: 'rush',
      },
    ],
    stick: 'Move',
    touch: {
      surface: 'stick',
      pads: ['Drag to move'],
      help: 'Put a thumb down anywhere and drag to move.',
    },
    commandKeys: { pause: ['Space'] },
    turnsUpright: true,
  },
  stages: Stages.of({
    noun: 'Board',
    files: stageFiles(import.meta.url, () =>
      import.meta.glob('./stages/*.json', { import: 'default' }),
    ),
    opensNext: 2,
    thumbnailAspect: 3 / 2,
    loadFormat: async () => (await import('./stage-format')).STAGE_FORMAT,
    loadRules: async () => (await import('./rules')).rulesFor,
    loadPresentation: async () => (await import('./rush/presentation')).presentationFor,
    loadThumbnail: async () => (await import('./rush/thumbnail')).paintThumbnail,
  }),
  stats: STATS,
  loadRules: async () => (await import('./rules')).rules,
  loadPresentation: async () => (await import('./presentation')).presentation,
  loadTour: async () => (await import('./tour')).TOUR,
});
