// Shows the achievements each run. Their code is fetched once a game is under way, or another screen is up.
import { effect, untracked } from '@preact/signals';
import type { Attempt } from '../session/attempt';
import { LOADING_SCREEN } from '../ui/screens/loading';
import type { Services } from '../ui/services';
import type { Router } from './router';

/** So that the fetch does not hold up a game's first picture. */
const FRAMES_FIRST = 30;

export function followAchievements(router: Router, services: Services): void {
  /** Each stays until it has been judged after its end, so none is missed while the code is on its way. */
  const runs = new Set<Attempt>();
  let isFetched = false;
  const stop = effect(() => {
    const screen = router.screen.value;
    const attempt = screen.session?.attempt;
    const hasPicture = services.frameCount.value >= FRAMES_FIRST;
    const achievements = services.achievements.value;
    if (attempt) runs.add(attempt);
    if (achievements)
      for (const run of runs) {
        untracked(() => achievements.tracker.judgeRun(run));
        if (run !== attempt) runs.delete(run);
      }
    const isDue = screen.session
      ? hasPicture || (attempt && attempt.run.seconds >= 1)
      : screen !== LOADING_SCREEN;
    if (isFetched || !isDue) return;
    isFetched = true;
    import('../ui/achievements/lazy-achievements').then(
      ({ startAchievements }) => startAchievements(services, router.screen),
      // Play goes on without them, and the next visit grants what the save proves.
      () => stop(),
    );
  });
}
