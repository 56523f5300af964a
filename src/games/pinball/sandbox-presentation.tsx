// How a sandbox looks, sounds and explains itself. It is fetched only for a table that is one.
import type { Presentation } from '../contract/game';
import type { PinballEvent } from './rules/events';
import type { Knob } from './rules/knobs';
import type { SandboxState } from './rules/sandbox';
import type { BuiltTable } from './rules/table/build';
import type { Sandbox } from './rules/table/schema';
import { rulesCard } from './rules-card';
import { soundsOf } from './sounds';
import type { AudioTheme } from './themes/audio';
import { SandboxView } from './view/sandbox';
import { heightsOf } from './view/sandbox/readings';

const LESSONS = [
  {
    title: 'Drop it',
    text: 'The ruler gives the height of the ball’s centre, from where it rests on the floor.',
  },
  {
    title: 'Open the lab',
    text: 'Tune opens it. Drag the ball anywhere, throw it, add more, and turn the knobs.',
  },
  { title: 'The fall', text: 'In t seconds a ball falls ½gt², where g is the Gravity knob.' },
  {
    title: 'The bounce',
    text: 'It keeps the share e of its speed, where e is the Elasticity knob, and so rises to e² of its height.',
  },
];

const SMALL_PRINT = {
  title: 'The small print',
  text: 'There is no air and no scatter. Friction spins a ball that lands at a slant. Both modes are the same here, and nothing is recorded.',
};

export function sandboxPresentation(
  table: BuiltTable,
  sandbox: Sandbox,
  audio: AudioTheme,
): Presentation<SandboxState, PinballEvent, Knob> {
  return {
    sound: soundsOf(audio),
    hud(state) {
      const [drop, rebound] = heightsOf(state, sandbox);
      return {
        figures: [
          { label: 'Fell from', value: drop },
          { label: 'Rose to', value: rebound },
        ],
        objective: { title: 'Grab the ball', text: 'Press {tune} for the lab' },
      };
    },
    controls: {
      labels: { plunge: 'Drop the ball again', left: 'Drop it lower', right: 'Drop it higher' },
      stick: 'Pull back and let go to drop',
      touch: {
        surface: 'halves',
        pads: ['Drop lower', 'Drop higher'],
        help: 'Tap the left half to drop the ball from lower, and the right half from higher.',
      },
    },
    widgets: { aside: () => rulesCard(table.file.name, LESSONS) },
    guide: async () => [...LESSONS, SMALL_PRINT],
    view: (renderer) => SandboxView.build(renderer, table, sandbox),
  };
}
