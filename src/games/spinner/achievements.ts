import { circle, type GameAchievements } from '../contract/achievements';

export const ACHIEVEMENTS: GameAchievements = {
  colour: '#4fdcff',
  feats: [
    {
      id: 'round',
      name: 'Clean Sweep',
      description: 'Clear a round of Classic.',
      icon: `${circle(12, 12, 4)}M12 2v3M12 19v3M2 12h3M19 12h3M5 5l2 2M17 17l2 2M19 5l-2 2M7 17l-2 2`,
      when: { atLeast: { rounds: 1 } },
    },
    {
      id: 'oyster',
      name: 'Pearl Diver',
      description: 'Earn gold on the puzzle Oyster.',
      icon: `${circle(12, 12, 3)}M3 15c2 8 16 8 18 0zM4 11C3 0 21 0 20 11`,
      when: { stage: 'oyster', atLeast: { medal: 3 } },
    },
    {
      id: 'two-shots',
      name: 'Short Cut',
      description: 'Solve a puzzle in two shots or one.',
      icon: `${circle(6, 18, 3)}${circle(18, 18, 3)}M8 15.5L18 3M16 15.5L6 3`,
      when: { modes: ['puzzle'], outcome: 'won', atMost: { shots: 2 } },
    },
    {
      id: 'five-rounds',
      name: 'Whirlwind',
      description: 'Clear five rounds in one game of Classic.',
      icon: 'M12 12a2 2 0 0 1 4 0a4.5 4.5 0 0 1-9 0a7 7 0 0 1 14 0a9.5 9.5 0 0 1-18 4',
      when: { atLeast: { rounds: 5 } },
    },
    {
      id: 'kraken',
      name: 'Sea Legend',
      description: 'Solve Kraken, the last puzzle.',
      icon: 'M6 13V9a6 6 0 0 1 12 0v4q0 5 4 4M6 13q0 5-4 4M10 14q1 6-3 8M14 14q-1 6 3 8M10 9v1M14 9v1',
      when: { stage: 'kraken', outcome: 'won' },
    },
  ],
};
