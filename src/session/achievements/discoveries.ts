// The arcade's own achievements, for finding what lies beside the games.
import { CATALOGUE } from '../../games/catalogue';
import { circle, type Achievement } from '../../games/contract/achievements';
import type { SaveData } from '../../save/format';
import { EXPERIMENTS } from '../../save/medals';
import { DAILY } from '../../save/score-lists';
import type { Attempt } from '../attempt';
import { judge } from '../challenge';

/** One with neither test is reported by its screen, through `AchievementTracker.discover`. */
export interface Discovery extends Achievement {
  /** Asked of a person's own run, ranked or not. */
  isInRun?(attempt: Attempt): boolean;
  isInSave?(data: SaveData): boolean;
}

export const DISCOVERIES: readonly Discovery[] = [
  {
    id: 'knob',
    name: 'Law Breaker',
    description: 'Turn a knob in the lab during your run.',
    icon: `M2 7h3M11 7h11M2 17h11M19 17h3${circle(8, 7, 3)}${circle(16, 17, 3)}`,
    isInRun: ({ ranking }) => ranking.laterReasons.has('tuned'),
  },
  {
    id: 'rewind',
    name: 'Second Chance',
    description: 'Rewind your run, and play on from there.',
    icon: 'M11 6v12l-9-6zM21 6v12l-9-6z',
    isInRun: ({ ranking }) => ranking.laterReasons.has('rewound'),
  },
  {
    id: 'experiment',
    name: 'Eureka',
    description: 'Solve an experiment.',
    icon: 'M8 2h8M10 2v7L3 21h18L14 9V2M7 15h10',
    isInSave: ({ medals }) => Object.values(medals?.[EXPERIMENTS] ?? {}).some((medal) => medal > 0),
  },
  {
    id: 'daily',
    name: 'Day Shift',
    description: 'Earn a medal in a daily challenge.',
    icon: 'M3 5h18v16H3zM3 10h18M8 2v5M16 2v5M9 15l2 3 4-5',
    isInSave: ({ medals = {} }) =>
      Object.values(medals)
        .flatMap((lists) => Object.entries(lists))
        .some(([list, medal]) => list.startsWith(DAILY) && medal > 0),
  },
  {
    id: 'editor',
    name: 'Table Maker',
    description: 'Build a table in the editor, and play it.',
    icon: 'M3 21l1-6L16 3l5 5L9 20zM13 6l5 5M15 21h6',
  },
  {
    id: 'ghost',
    name: 'Photo Finish',
    description: 'Beat a recorded run’s ghost in a race.',
    icon: 'M4 22V3h16v12H4M4 9h16M9.3 3v12M14.7 3v12',
    isInRun: ({ run, rival, ranking }) =>
      run.isOver && rival !== undefined && !ranking.isAided && judge(run, rival.beat) === 'beaten',
  },
  {
    id: 'every-game',
    name: 'Grand Tour',
    description: 'Earn an achievement in each of five games.',
    icon: 'M12 2l3 7 7 .5-5.5 5 2 7.5-6.5-4-6.5 4 2-7.5L2 9.5 9 9z',
    isInSave: ({ achievements }) =>
      CATALOGUE.filter(({ id }) => Object.keys(achievements?.[id] ?? {}).length > 0).length >= 5,
  },
];
