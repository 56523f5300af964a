import type { VNode } from 'preact';
import { medalName } from '../save/medals';
import { Coin } from './emblems';
import './goals.css';
import { goalFor } from './medals';
import type { Daily } from './schedule';

/** What each medal takes. Those up to `earned` are lit. */
export function Goals({ daily, earned }: { daily: Daily; earned: number }): VNode {
  return (
    <ol class="daily-goals" aria-label="Medals">
      {[1, 2, 3].map((medal) => (
        <li key={medal} class={medal <= earned ? 'medal earned' : 'medal'} data-medal={medal}>
          <Coin medal={medal} />
          <span>
            <span class="label">
              {medalName(medal)}
              {medal <= earned && (
                <span role="img" aria-label="earned">
                  {' ✓'}
                </span>
              )}
            </span>{' '}
            <strong>{goalFor(daily.twist, medal)}</strong>
          </span>
        </li>
      ))}
    </ol>
  );
}
