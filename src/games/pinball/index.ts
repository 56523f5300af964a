import { defineGame } from '../contract/game';
import { STATS } from './stats';
import { CABINET_ART } from './cabinet-art';

const NUDGE = { label: 'Nudge left, up, right', mode: 'three-ball' };

async function loadAstro(): Promise<import('./rules/table/schema').TableFile> {
  const { readTable } = await import('./rules/table/read');
  return readTable((await import('./stages/astro.json')).default);
}

export const pinball = defineGame({
  id: 'pinball',
  title: 'Astro Pinball',
  pitch: 'A steep, fast table at the edge of space. Retune its physics in mid-ball.',
  modes: [
    { id: 'one-ball', title: 'One ball', summary: 'One life. Reach 1,000 points.' },
    { id: 'three-ball', title: 'Three balls', summary: 'Missions, multiball and nudging.' },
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
  rulesVersion: 2,
  stats: STATS,
  cabinetArt: CABINET_ART,
  loadRules: async () => (await import('./rules')).rulesFor(await loadAstro()),
  loadPresentation: async () => (await import('./presentation')).presentationFor(await loadAstro()),
});
