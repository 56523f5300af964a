import { signal } from '@preact/signals';
import type { Achievement } from '../../games/contract/achievements';
import type { Save } from '../../save/save';
import type { Attempt } from '../attempt';
import { DISCOVERIES } from './discoveries';
import { evidenceOfRun, proves } from './evidence';
import { ARCADE, earnedIn, featsOf, GROUPS, type Dates, type Group } from './list';

export interface Award {
  group: Group;
  achievement: Achievement;
}

const ALL: readonly Award[] = GROUPS.flatMap((group) =>
  group.achievements.map((achievement) => ({ group, achievement })),
);

/** Those that it meets now. */
function metBy(attempt: Attempt): Achievement[] {
  const { run, ranking, played, contest, isProgrammed } = attempt;
  if (run.skill || ranking.hadStandIn) return [];
  const discoveries = DISCOVERIES.filter(({ isInRun }) => !isProgrammed && isInRun?.(attempt));
  // A contest has other physics, and anyone can build a stage that makes a feat easy.
  if (ranking.unranked.peek() || contest || played.stage?.own) return discoveries;
  const evidence = evidenceOfRun(attempt);
  return [...featsOf(played.game.id).filter((feat) => proves(evidence, feat)), ...discoveries];
}

/** Decides what is earned, and enters it in the save at once. */
export class AchievementTracker {
  /** What the latest run to earn any has earned. */
  private readonly latest = signal<{ runId: string; awards: readonly Award[] } | null>(null);
  /** A run earns each once, so that it cannot bring back what has been erased since. */
  private readonly met = new WeakMap<Attempt, Set<Achievement>>();

  /** `onEarned` hears together those that come together. */
  constructor(
    private readonly save: Save,
    private readonly onEarned: (awards: readonly Award[]) => void,
  ) {}

  earnedBy({ id }: Attempt): readonly Award[] {
    const latest = this.latest.value;
    return latest?.runId === id ? latest.awards : [];
  }

  /** Call in every frame of a run, and once after its last. */
  judgeRun(attempt: Attempt): void {
    const before = this.met.get(attempt) ?? new Set();
    const fresh = metBy(attempt).filter((each) => !before.has(each));
    if (fresh.length === 0) return;
    this.met.set(attempt, new Set([...before, ...fresh]));
    const awards = ALL.filter(({ achievement }) => fresh.includes(achievement));
    this.enter(awards, {}, attempt);
  }

  /** Call when the save has changed. `attempt` is the run that has just changed it, if one has. */
  judgeSave(attempt?: Attempt): void {
    const dates = earnedIn(this.save.storage.data);
    const awards = ALL.filter(({ group, achievement }) => dates[group.id]?.[achievement.id]);
    this.enter(awards, dates, attempt);
  }

  /** For a discovery that shows in neither a run nor the save. */
  discover(id: string): void {
    this.enter(
      ALL.filter(({ group, achievement }) => group.id === ARCADE && achievement.id === id),
    );
  }

  private enter(due: readonly Award[], dates: Dates = {}, attempt?: Attempt): void {
    const { storage } = this.save;
    const isNew = ({ group, achievement }: Award): boolean =>
      !storage.data.achievements?.[group.id]?.[achievement.id];
    if (!due.some(isNew)) return;
    // Another tab may have entered them.
    storage.refresh();
    const awards = due.filter(isNew);
    if (awards.length === 0) return;
    const earned: Dates = {};
    for (const { group, achievement } of awards)
      (earned[group.id] ??= {})[achievement.id] =
        dates[group.id]?.[achievement.id] ?? new Date().toISOString();
    storage.change('achievements', earned);
    if (attempt)
      this.latest.value = { runId: attempt.id, awards: [...this.earnedBy(attempt), ...awards] };
    this.onEarned(awards);
  }
}
