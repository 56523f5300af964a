import { LEFT, RIGHT, type Control } from '../contract/controls';
import { defineGame } from '../contract/game';
import { stageFiles } from '../contract/stage-files';
import { Stages } from '../contract/stages';
import { STATS } from './stats';

const ACTIONS: readonly Control[] = [
  LEFT,
  RIGHT,
  {
    action: 'fire',
    label: 'Fire',
    keys: ['Space', 'ArrowUp', 'KeyW'],
    // With RB taken, Restart is on LB, away from the finger that fires.
    pad: ['PadA', 'PadRT', 'PadRB'],
    touch: 'Fire',
  },
];

/** The first player has the keyboard's left, as they have the screen's left half by touch. */
const KEYS_OF_TWO: readonly Readonly<Record<string, readonly string[]>>[] = [
  { left: ['KeyA'], right: ['KeyD'], fire: ['KeyW', 'Space'] },
  { left: ['ArrowLeft'], right: ['ArrowRight'], fire: ['ArrowUp', 'Slash'] },
];

const ACTIONS_OF_TWO = KEYS_OF_TWO.flatMap((keys, player) =>
  ACTIONS.map(({ action, opposite, pad }): Control => {
    const name = `Player ${player + 1} ${action}`;
    const label = `Player ${player + 1} ${opposite ? 'moves' : 'fires'}`;
    return { action, opposite, label, name, keys: keys[action] ?? [], pad, player };
  }),
);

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
      summary: 'Twelve stages on three worlds.',
      hasStages: true,
      hasShortAttempts: true,
      asksAfter: 20,
      next: 'endless',
    },
    {
      id: 'co-op',
      title: 'Co-op',
      summary: 'The campaign, for two people.',
      hasStages: true,
      hasShortAttempts: true,
      asksAfter: 20,
      twoPlayers: {
        actions: ACTIONS_OF_TWO,
        secondColour: '#ffd838',
        touch: {
          surface: 'stick',
          holds: 'fire',
          pads: ['Player 1', 'Player 2'],
          help: 'Each has a half of the screen. Touch it to fire, and drag sideways to move.',
        },
      },
    },
    {
      id: 'endless',
      title: 'Endless',
      summary: 'Wave after wave, with upgrades.',
      own: {
        loadRules: async () => (await import('./rules')).endlessRules,
        loadPresentation: async () => (await import('./presentation')).endlessPresentation,
      },
    },
  ],
  controls: {
    actions: ACTIONS,
    commandKeys: { restart: ['KeyR'] },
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
    thumbnailAspect: 16 / 9,
    chapters: { 'first-light': 'Harbour', earthrise: 'Moon Base', updraft: 'Cloud City' },
    loadFormat: async () => (await import('./stage-format')).STAGE_FORMAT,
    loadRules: async () => (await import('./rules')).rulesFor,
    loadPresentation: async () => (await import('./presentation')).presentationFor,
    loadThumbnail: async () => (await import('./thumbnail')).paintThumbnail,
  }),
  stats: STATS,
  loadRules: async () => (await import('./rules')).rules,
  loadPresentation: async () => (await import('./presentation')).presentation,
  loadTour: async () => (await import('./tour')).TOUR,
});
