// Every achievement, earned or not, on the Stats page.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatDate } from '../../platform/format';
import { countAchievements, earnedIn, GROUPS, type Group } from '../../session/achievements/list';
import { Badge } from '../achievements/badge';
import { useServices } from '../services';
import './achievements.css';

/** One badge is explained below the rest: at first the next to earn. */
function BadgeGroup({ group, dates }: { group: Group; dates: Record<string, string> }): VNode {
  const { title, colour, achievements } = group;
  const [chosenId, choose] = useState('');
  const left = achievements.filter(({ id }) => !dates[id]);
  const chosen = achievements.find(({ id }) => id === chosenId) ?? left[0] ?? achievements.at(-1);
  const status = (id: string): string =>
    dates[id] ? `Earned ${formatDate(dates[id])}` : 'Not yet earned';
  return (
    <div class="badge-group" style={{ '--tint': colour }}>
      <h3>
        {title}{' '}
        <span>
          {achievements.length - left.length} of {achievements.length}
        </span>
      </h3>
      <ul>
        {achievements.map(({ id, name, description, icon }) => (
          <li key={id}>
            <button
              aria-label={`${name}. ${description} ${status(id)}.`}
              aria-current={id === chosen?.id}
              onFocus={() => choose(id)}
              onClick={() => choose(id)}
              onMouseMove={() => choose(id)}
            >
              <Badge icon={icon} isEarned={id in dates} />
              <span>{name}</span>
            </button>
          </li>
        ))}
      </ul>
      {chosen && (
        <p aria-hidden="true">
          {chosen.description} <small>{status(chosen.id)}</small>
        </p>
      )}
    </div>
  );
}

export function Achievements(): VNode {
  const { save } = useServices();
  const dates = earnedIn(save.storage.data);
  const { earned, total } = countAchievements(save);
  return (
    <section class="achievements" aria-label="Achievements">
      <header>
        <h2>Achievements</h2>
        <progress max={total} value={earned} aria-label="Achievements earned" />
        <b>
          {earned} of {total}
        </b>
      </header>
      <div class="badge-groups" data-grid>
        {GROUPS.map((group) => (
          <BadgeGroup key={group.id} group={group} dates={dates[group.id] ?? {}} />
        ))}
      </div>
    </section>
  );
}
