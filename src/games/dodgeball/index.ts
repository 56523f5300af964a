import { ARROWS_OR_WASD } from '../contract/controls';
import { defineGame } from '../contract/game';
import { STATS } from './stats';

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
  ],
  controls: {
    actions: [
      ...ARROWS_OR_WASD,
      {
        action: 'sprint',
        label: 'Hold to sprint',
        keys: ['Space', 'KeyX'],
        pad: ['PadA', 'PadRT'],
        touch: 'Sprint',
      },
    ],
    stick: 'Run',
    touch: {
      surface: 'stick',
      pads: ['Drag to run'],
      help: 'Put a thumb down anywhere and drag to run. Hold Sprint with the other.',
    },
    locksAtEnd: true,
    turnsUpright: true,
  },
  stats: STATS,
  loadRules: async () => (await import('./rules')).rules,
  loadPresentation: async () => (await import('./presentation')).presentation,
});
