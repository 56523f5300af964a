// The tracker with its toasts and its list for the results.
import { computed, type ReadonlySignal } from '@preact/signals';
import { render, type VNode } from 'preact';
import { AchievementTracker, type Award } from '../../session/achievements/tracker';
import type { Screen } from '../screen';
import type { Services } from '../services';
import { Badge } from './badge';
import { ToastQueue } from './toast-queue';
import { Toasts } from './toasts';

function EarnedList({ awards }: { awards: readonly Award[] }): VNode {
  return (
    <ul class="run-achievements" aria-label="Achievements earned">
      {awards.map(({ group, achievement: { name, description, icon } }) => (
        <li key={name} title={description} style={{ '--tint': group.colour }}>
          <Badge icon={icon} isEarned />
          {name}
        </li>
      ))}
    </ul>
  );
}

export function startAchievements(services: Services, screen: ReadonlySignal<Screen>): void {
  const { save, speaker } = services;
  const queue = new ToastQueue();
  const tracker = new AchievementTracker(save, (awards) => queue.add(awards));
  render(
    <Toasts queue={queue} speaker={speaker} />,
    document.body.appendChild(document.createElement('div')),
  );
  // The runs go first, so that their results list what they earned while this was being fetched.
  services.achievements.value = {
    tracker,
    renderEarnedBy(attempt) {
      const awards = tracker.earnedBy(attempt);
      return awards.length > 0 ? <EarnedList awards={awards} /> : null;
    },
  };
  tracker.judgeSave();
  computed(() => save.storage.data).subscribe(() =>
    tracker.judgeSave(screen.value.session?.attempt ?? undefined),
  );
}
