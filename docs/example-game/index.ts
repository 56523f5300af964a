// The smallest game: only what the host requires. docs/extending.md says how to start from it.
import { ARROWS_OR_WASD } from '../../src/games/contract/controls';
import { defineGame } from '../../src/games/contract/game';

export const dot = defineGame({
  id: 'dot',
  title: 'Dot',
  pitch: 'Steer a dot to the coins for a minute.',
  modes: [{ id: 'classic', title: 'Classic', summary: 'One minute.' }],
  controls: {
    actions: ARROWS_OR_WASD,
    stick: 'Move',
    touch: { surface: 'stick', pads: ['Drag to move'], help: 'Drag to move.' },
  },
  loadRules: async () => (await import('./rules')).rules,
  loadPresentation: async () => (await import('./presentation')).presentation,
});
