import { circle, type GameAchievements } from '../contract/achievements';

const YEARS = ['freshman', 'sophomore', 'junior', 'senior', 'super-senior'];

export const ACHIEVEMENTS: GameAchievements = {
  colour: '#ff6b57',
  feats: [
    {
      id: 'minute',
      name: 'Still Standing',
      description: 'Last a minute in any year, from Freshman up.',
      icon: `${circle(12, 14, 8)}M12 14l3-4M9 2h6M12 2v4`,
      when: { modes: YEARS, atLeast: { seconds: 60 } },
    },
    {
      id: 'multiplier',
      name: 'Close Shave',
      description: 'Take the multiplier to ×5 with near misses.',
      icon: `${circle(16, 8, 5)}M3 13l5-5M11 21l5-5M3 21l7-7`,
      when: { modes: YEARS, atLeast: { multiplier: 5 } },
    },
    {
      id: 'three-catches',
      name: 'Safe Hands',
      description: 'Make three catches in one tournament match.',
      icon: `${circle(12, 8, 4.5)}M3 10v5l6 4v3M21 10v5l-6 4v3M7 14l3 2M17 14l-3 2`,
      when: { modes: ['tournament'], atLeast: { catches: 3 } },
    },
    {
      id: 'flawless-match',
      name: 'Not a Scratch',
      description: 'Win a tournament match without losing a life.',
      icon: 'M12 2l8 3v7c0 5-4 8-8 10-4-2-8-5-8-10V5zM8 12l3 3 5-6',
      when: { modes: ['tournament'], outcome: 'won', atMost: { livesLost: 0 } },
    },
    {
      id: 'champion',
      name: 'Champion',
      description: 'Beat the Zero Royals in the tournament’s final.',
      icon: 'M7 3h10v6a5 5 0 0 1-10 0zM7 5H3q0 6 4 6M17 5h4q0 6-4 6M12 14v7M7 21h10',
      when: { stage: 'zero-royals', outcome: 'won' },
    },
  ],
};
