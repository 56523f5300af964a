// The smallest game, and a second mode that shows how stages are made. docs/extending.md says how to
// start from it.
import { ARROWS_OR_WASD } from '../../src/games/contract/controls';
import { defineGame } from '../../src/games/contract/game';
import { stageFiles } from '../../src/games/contract/stage-files';
import { Stages } from '../../src/games/contract/stages';

export const dot = defineGame({
  id: 'dot',
  title: 'Dot',
  pitch: 'Steer a dot to the coins for a minute.',
  modes: [
    { id: 'classic', title: 'Classic', summary: 'One minute.' },
    {
      id: 'course',
      title: 'Course',
      summary: 'Take every coin, against the clock.',
      hasStages: true,
    },
  ],
  controls: {
    actions: ARROWS_OR_WASD,
    stick: 'Move',
    touch: { surface: 'stick', pads: ['Drag to move'], help: 'Drag to move.' },
  },
  stages: Stages.of({
    noun: 'Course',
    files: stageFiles(import.meta.url, () =>
      import.meta.glob('./stages/*.json', { import: 'default' }),
    ),
    loadFormat: async () => (await import('./course-format')).COURSE_FORMAT,
    loadRules: async () => (await import('./rules')).rulesFor,
    loadPresentation: async () => (await import('./presentation')).presentationFor,
    loadThumbnail: async () => (await import('./thumbnail')).paintThumbnail,
  }),
  loadRules: async () => (await import('./rules')).rules,
  loadPresentation: async () => (await import('./presentation')).presentation,
});
