// The places in the hall that are not games. `x` and `y` are a booth's foot, in metres.
export const BOOTHS = [
  {
    id: 'medals',
    link: '#/stats',
    title: 'Medals',
    pitch: 'Your medals, achievements and high scores.',
    colour: '#ffc21e',
    x: 5.1,
    y: -0.3,
  },
  {
    id: 'daily',
    link: '#/daily',
    title: 'Daily',
    pitch: 'One run a day for everyone, with its own twist of physics.',
    colour: '#ff7414',
    x: 7.3,
    y: -0.88,
  },
  {
    id: 'experiments',
    link: '#/experiments',
    title: 'Experiments',
    pitch: 'Puzzles in which gravity and bounce are the controls.',
    colour: '#35ff9a',
    x: 9.5,
    y: -1.62,
  },
  {
    id: 'editor',
    link: '#/editor',
    title: 'Editor',
    pitch: 'Build a pinball table, and send it to a friend.',
    colour: '#18c8ff',
    x: 11.7,
    y: -2.45,
  },
] as const;

export type Booth = (typeof BOOTHS)[number];
