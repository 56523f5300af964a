import { ARROWS_OR_WASD, type Control } from '../contract/controls';
import { defineGame } from '../contract/game';
import { stageFiles } from '../contract/stage-files';
import { Stages } from '../contract/stages';
import { STATS } from './stats';

const ACTIONS: readonly Control[] = [
  ...ARROWS_OR_WASD.map((control) => ({ ...control, label: 'Run', name: control.label })),
  {
    action: 'sprint',
    label: 'Hold to sprint',
    keys: ['Space', 'KeyX'],
    pad: ['PadA', 'PadRT'],
    touch: 'Sprint',
  },
  ...[
    {
      action: 'throw',
      label: 'Hold to throw',
      keys: ['KeyZ', 'KeyJ'],
      pad: ['PadX'],
      touch: 'Throw',
      isMain: true,
    },
    {
      action: 'catch',
      label: 'Catch',
      keys: ['KeyC', 'KeyK'],
      pad: ['PadB', 'PadLT'],
      touch: 'Catch',
      isMain: true,
    },
    { action: 'jump', label: 'Jump', keys: ['KeyV', 'KeyL'], pad: ['PadY'], touch: 'Jump' },
  ].map((control) => ({ ...control, mode: 'tournament' })),
];

/** In the order of the actions. Blue has the keyboard's left, as Blue has the court's. */
const KEYS_OF_TWO = {
  Blue: 'KeyW KeyA KeyS KeyD Space KeyF KeyC KeyV',
  Red: 'ArrowUp ArrowLeft ArrowDown ArrowRight KeyN KeyJ KeyK KeyL',
};

const ACTIONS_OF_TWO = Object.entries(KEYS_OF_TWO).flatMap(([side, keys], player) =>
  ACTIONS.map((control, index): Control => ({
    ...control,
    label: control.touch ?? control.label,
    name: `${side} ${control.action}`,
    keys: keys.split(' ').slice(index, index + 1),
    player,
    mode: 'versus',
  })),
);

export const dodgeball = defineGame({
  id: 'dodgeball',
  title: 'Dodgeball',
  pitch: 'One hit and you are out. Cut it close to build your multiplier.',
  modes: [
    { id: 'freshman', title: 'Freshman', summary: 'A gentle start that does not stay gentle.' },
    { id: 'sophomore', title: 'Sophomore', summary: 'Twice the throws, twice the points.' },
    { id: 'junior', title: 'Junior', summary: 'Three times the throws and the points.' },
    { id: 'senior', title: 'Senior', summary: 'Four times the throws and the points.' },
    { id: 'super-senior', title: 'Super Senior', summary: 'Five times both. Good luck.' },
    {
      id: 'tournament',
      title: 'Tournament',
      summary: 'Twelve teams. Catch, throw and jump.',
      touchHelp: 'Drag anywhere to run. Hold Throw to charge it, and tap Catch as a ball arrives.',
      hasStages: true,
      hasShortAttempts: true,
      asksAfter: 20,
    },
    {
      id: 'versus',
      title: 'Versus',
      summary: 'Two people, one on each half.',
      pitch: 'Blue against Red. A hit takes a life, and a catch wins one back.',
      own: {
        loadRules: async () => (await import('./rules')).versusRules,
        loadPresentation: async () =>
          (await import('./tournament/presentation')).versusPresentation,
      },
      twoPlayers: {
        actions: ACTIONS_OF_TWO,
        touch: {
          pads: ['Blue', 'Red'],
          help: 'Each drags on their own half of the court to run, and has the buttons at that end.',
        },
        hasEnds: true,
        verdicts: { won: 'Blue wins', lost: 'Red wins' },
      },
    },
  ],
  controls: {
    actions: ACTIONS,
    stick: 'Run',
    touch: {
      surface: 'stick',
      pads: ['Drag to run'],
      help: 'Put a thumb down anywhere and drag to run. Hold Sprint with the other.',
    },
    locksAtEnd: true,
    turnsUpright: true,
  },
  stages: Stages.of({
    noun: 'Match',
    files: stageFiles(import.meta.url, () =>
      import.meta.glob('./stages/*.json', { import: 'default' }),
    ),
    opensNext: 1,
    thumbnailAspect: 16 / 9,
    chapters: { ducklings: 'The Gym', 'alley-cats': 'The Rooftop', 'ground-crew': 'The Station' },
    loadFormat: async () => (await import('./stage-format')).STAGE_FORMAT,
    loadRules: async () => (await import('./rules')).rulesFor,
    loadPresentation: async () => (await import('./tournament/presentation')).presentationFor,
    loadThumbnail: async () => (await import('./tournament/thumbnail')).paintThumbnail,
  }),
  stats: STATS,
  loadRules: async () => (await import('./rules')).rules,
  loadPresentation: async () => (await import('./presentation')).presentation,
  loadTour: async () => (await import('./tour')).TOUR,
});
