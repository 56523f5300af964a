import type { Rescue, Tour } from '../contract/tour';
import type { TableFile } from './rules/table/schema';

const RESCUE: Rescue = {
  skill: 'casual',
  knob: 'gravity',
  body: 'ball',
  loss: 'ballLost',
  save: 'flipperHit',
  takes: [
    { seed: 269, tick: 4649, value: 0.66 },
    { seed: 204, tick: 3954, value: 0.46 },
    { seed: 284, tick: 8140, value: 0.66 },
    { seed: 130, tick: 9011, value: 0.52 },
  ],
  move: { from: [-125, -110, 940], to: [-125, -90, 900], at: [-125, 255, 0], lens: 39 },
  words: {
    play: ['Watch the ball', 'This one is about to get away.'],
    lost: ['Drained!', 'Anywhere else, that ball would be gone.'],
    rewind: ['Rewind time', 'Every moment of a game is kept.'],
    tune: ['Change gravity', 'The ball’s path bends as the slider moves.'],
    retry: ['Try again', 'The same ball, under new physics.'],
    saved: ['Saved!', 'Press {tune} in any game, and bend its physics yourself.'],
  },
};

export const TOUR: Tour = [
  { title: 'The physics lab', mode: 'three-ball', rescue: RESCUE },
  {
    stage: 'boardwalk',
    shots: [
      { caption: 'Knock down the ducks, and turn the big wheel.', move: 0 },
      { caption: 'Every lamp pours its own light on the table.', move: 2 },
      { caption: 'Up to four players can take turns.', move: 3 },
    ],
  },
  {
    stage: 'foundry',
    shots: [
      { caption: 'Magnets bend, catch and throw the ball.', move: 0 },
      { caption: 'Lock three balls, and the crucible pours them.', move: 2 },
      { caption: 'The disc flings a ball by friction alone.', move: 3 },
    ],
  },
  {
    shots: [
      { caption: 'Multiball, on real rigid-body physics.', move: 0 },
      { caption: 'Shoot the lit ramps for jackpots.', move: 2 },
      { caption: 'Fly every mission, and rise through the ranks.', move: 3 },
    ],
  },
  {
    title: 'Build your own table',
    stage: 'foundry',
    assembly: {
      caption: 'Place walls, bumpers and ramps in the editor.',
      move: { from: [420, -260, 760], to: [-60, -330, 680], at: [-70, 330, 0], lens: 45 },
      load: async (file) => (await import('./editor/view/assembly')).assemblyOf(file as TableFile),
    },
    shots: [
      {
        caption: 'Play it at once, and share it as a link.',
        move: { from: [-60, -330, 680], to: [-220, -330, 600], at: [-70, 330, 0], lens: 45 },
      },
    ],
  },
];
