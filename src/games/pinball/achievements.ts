import { circle, type GameAchievements } from '../contract/achievements';

export const ACHIEVEMENTS: GameAchievements = {
  colour: '#ffb347',
  feats: [
    {
      id: 'goal',
      name: 'One Is Enough',
      description: 'Pass a table’s goal in One ball.',
      icon: `${circle(12, 7, 3.5)}M2 15l8 5M22 15l-8 5`,
      when: { atLeast: { goals: 1 } },
      orWhen: { modes: ['one-ball'], outcome: 'won' },
    },
    {
      id: 'multiball',
      name: 'Full House',
      description: 'Start a multiball.',
      icon: `${circle(12, 6.5, 3.5)}${circle(6, 17, 3.5)}${circle(18, 17, 3.5)}`,
      when: { atLeast: { multiballs: 1 } },
    },
    {
      id: 'three-missions',
      name: 'Flight Plan',
      description: 'Finish three missions in one game.',
      icon: 'M12 2c4 3 5 9 3 14H9C7 11 8 5 12 2M8 12l-4 6 5-2M16 12l4 6-5-2M12 19v3M12 9v.1',
      when: { atLeast: { missions: 3 } },
    },
    {
      id: 'special',
      name: 'Step Right Up',
      description: 'Collect a special on Boardwalk.',
      icon: `${circle(12, 10, 8)}M12 2v16M4 10h16M7 22l5-12 5 12`,
      when: { stage: 'boardwalk', atLeast: { specials: 1 } },
    },
    {
      id: 'final-mode',
      name: 'Wizard',
      description: 'Reach a table’s final mode.',
      icon: 'M2 20h20M6 20l6-17 6 17M12 12v5M10 14.5h4M20 4v4M18 6h4',
      when: { atLeast: { wizardModes: 1 } },
    },
  ],
};
