// Today's challenge in the hall. It is fetched with the hall, and brings none of the screens.
import type { VNode } from 'preact';
import { useServices } from '../ui/services';
import { Coin, Flame } from './emblems';
import './hall-card.css';
import { TODAY_LINK } from './links';
import { medalOn, streakOf, waitingDates } from './progress';
import { dailyOn } from './schedule';
import { useToday } from './use-today';

export function DailyCard(): VNode {
  const { save } = useServices();
  const daily = dailyOn(useToday());
  const { present, hasToday } = streakOf(save.daysPlayed, daily.date);
  const isWaiting = waitingDates(save).includes(daily.date);
  return (
    <a class="daily-card" href={TODAY_LINK}>
      <span class="label">{isWaiting ? 'Daily waiting' : 'Daily challenge'}</span>{' '}
      <strong>{daily.theme}</strong>
      <Coin medal={medalOn(save, daily)} isAlone />
      {present > 0 && (
        <b role="img" aria-label={`${present}-day streak`}>
          <Flame isLit={hasToday} /> {present}
        </b>
      )}
    </a>
  );
}
