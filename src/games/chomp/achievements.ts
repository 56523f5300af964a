import { circle, type GameAchievements } from '../contract/achievements';

const LEVELS = ['level-1', 'level-2', 'level-3', 'level-4', 'level-5'];

export const ACHIEVEMENTS: GameAchievements = {
  colour: '#ffe14d',
  feats: [
    {
      id: 'duel',
      name: 'First to Eleven',
      description: 'Win a duel against the ghosts.',
      icon: `${circle(12, 12, 9)}M7 13h10a5 5 0 0 1-10 0M9 8v1M15 8v1`,
      when: { modes: LEVELS, outcome: 'won' },
    },
    {
      id: 'shutout',
      name: 'Shutout',
      description: 'Win a duel without being caught.',
      icon: `${circle(12, 12, 9)}M6 18L18 6`,
      when: { modes: LEVELS, outcome: 'won', atMost: { against: 0 } },
    },
    {
      id: 'feast',
      name: 'Banquet',
      description: 'Eat thirty ghosts in one feast in Rush.',
      icon: 'M4 3v5a3 3 0 0 0 6 0V3M7 3v18M19 21V3q-5 3-4 11h4',
      when: { modes: ['rush'], atLeast: { bestFeast: 30 } },
    },
    {
      id: 'level-5',
      name: 'Four on One',
      description: 'Win Level 5.',
      icon: `${circle(12, 12, 3)}M3 8V3h5M21 8V3h-5M3 16v5h5M21 16v5h-5M3 3l4 4M21 3l-4 4M3 21l4-4M21 21l-4-4`,
      when: { modes: ['level-5'], outcome: 'won' },
    },
    {
      id: 'rush-gold',
      name: 'Gold Rush',
      description: 'Earn gold on a board of Rush.',
      icon: 'M14 2L4 14h7l-1 8 10-12h-7z',
      when: { modes: ['rush'], atLeast: { medal: 3 } },
    },
  ],
};
