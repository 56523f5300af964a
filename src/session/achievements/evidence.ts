// What is known of a run, from the run itself or from what it left in a save, and whether that earns a feat.
import type { Condition, Feat } from '../../games/contract/achievements';
import type { Game } from '../../games/contract/game';
import type { SaveData } from '../../save/format';
import { keptEntries } from '../../save/score-lists';
import type { Outcome } from '../../sim/rules';
import type { Attempt } from '../attempt';
import { listOf } from '../records';

/** What is not known is left out, and meets no condition that asks for it. */
export interface Evidence {
  mode?: string;
  stage?: string | null;
  outcome?: Outcome | null;
  measures: Readonly<Record<string, number | undefined>>;
  date?: string;
}

function meets(known: Evidence, { modes, stage, outcome, atLeast, atMost }: Condition): boolean {
  const measure = (name: string): number => known.measures[name] ?? NaN;
  return (
    (!modes || modes.some((mode) => mode === known.mode)) &&
    (!stage || stage === known.stage) &&
    (!outcome || outcome === known.outcome) &&
    Object.entries(atLeast ?? {}).every(([name, least]) => measure(name) >= least) &&
    Object.entries(atMost ?? {}).every(([name, most]) => measure(name) <= most)
  );
}

export function proves(known: Evidence, { when, orWhen }: Feat): boolean {
  return meets(known, when) || (orWhen !== undefined && meets(known, orWhen));
}

/** Events count through the run's tallies, which outlast a reload and need no listener. */
export function evidenceOfRun({ run, ranking, played }: Attempt): Evidence {
  const { score, against, outcome, facts } = run.rules.summary(run.state);
  return {
    mode: run.setup.mode,
    stage: played.stage?.id,
    outcome,
    measures: { ...ranking.tallies, ...facts, score, against, seconds: run.seconds },
  };
}

/** The lists of daily challenges and of people's own stages are left out, as such runs are. */
export function evidenceInSave(data: SaveData, game: Game): Evidence[] {
  const selections = game.modes.flatMap(({ id: mode, hasStages }) =>
    (hasStages && game.stages ? game.stages.ids : [null]).map((stage) => ({ mode, stage })),
  );
  const fromLists = selections.flatMap((selection): Evidence[] => {
    const list = listOf(game, selection);
    return [
      ...keptEntries(data, game.id, list).map(({ score, against, seconds, outcome, date }) => {
        return { ...selection, outcome, date, measures: { score, against, seconds } };
      }),
      { ...selection, measures: { seconds: data.longest?.[game.id]?.[list] } },
      { ...selection, measures: { medal: data.medals?.[game.id]?.[list] } },
    ];
  });
  // Some run had at least the average, though not the same run for any two tallies.
  const { games, ...totals } = data.tallies?.[game.id] ?? {};
  const fromTallies = Object.entries(totals).map(([name, total]): Evidence => {
    const average = games ? total / games : Math.min(total, 1);
    return { measures: { [name]: name === 'seconds' ? average : Math.ceil(average) } };
  });
  return [...fromLists, ...fromTallies];
}
