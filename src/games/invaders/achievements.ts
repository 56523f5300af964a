import { circle, type GameAchievements } from '../contract/achievements';

export const ACHIEVEMENTS: GameAchievements = {
  colour: '#6dff9c',
  feats: [
    {
      id: 'flagship',
      name: 'Big Game',
      description: 'Shoot down a flagship.',
      icon: 'M2 13c0-5 20-5 20 0s-20 5-20 0M7 9a5 5 0 0 1 10 0M7 20l-1 2M12 20v2M17 20l1 2M8 13h.1M12 13h.1M16 13h.1',
      when: { atLeast: { flagshipKills: 1 } },
    },
    {
      id: 'ten-smashes',
      name: 'Wrecking Crew',
      description: 'Smash ten aliens with falling wrecks in one run.',
      icon: `${circle(8.5, 15.5, 5.5)}M8 7l5-5M14 10l8-8M17 16l5-5`,
      when: { atLeast: { smashes: 10 } },
    },
    {
      id: 'boss',
      name: 'Giant Killer',
      description: 'Bring down a boss.',
      icon: `${circle(12, 12, 7)}M12 1v6M12 17v6M1 12h6M17 12h6M12 12v.1`,
      when: { atLeast: { bossKills: 1 } },
    },
    {
      id: 'campaign',
      name: 'Clear Skies',
      description: 'Win Stormcrown, the campaign’s last stage.',
      icon: 'M4 20L2 7l6 5 4-8 4 8 6-5-2 13z',
      when: { stage: 'stormcrown', outcome: 'won' },
    },
    {
      id: 'ace',
      name: 'Ace',
      description: 'Win Ace: eight waves on one life.',
      icon: 'M12 2l2 5h5l-4 3 1 5-4-3-4 3 1-5-4-3h5zM4 17l8 5 8-5',
      when: { modes: ['ace'], outcome: 'won' },
    },
  ],
};
