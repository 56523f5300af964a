import type { VNode } from 'preact';
import { TICK_SECONDS } from '../../sim/time';
import type { Lab } from '../lab';
import { useLive } from '../../ui/use-live';

/** Between redraws in play, in ticks. */
const STRIDE = 8;

/** Changes whenever there is something new to show of the run or its forecasts. */
function progressOf({ session: { run, phase }, forecasts }: Lab): string {
  const tick = phase === 'paused' ? run.ticks : Math.floor(run.ticks / STRIDE);
  return `${tick} ${phase === 'paused' && forecasts.version} ${forecasts.tuned !== null}`;
}

/** Names the predicted lines, and says what goes wrong first along each. */
export function Legend({ lab }: { lab: Lab }): VNode {
  const { forecasts, session } = lab;
  useLive(() => forecasts.tuned && progressOf(lab));
  const { tuned, usual } = forecasts;
  if (!tuned)
    return <p class="legend note">Move a slider, or tick Predict, to see the next 2 s.</p>;
  const now = session.run.ticks;
  const rows = [
    { name: 'tuned', label: usual ? 'Tuned' : 'Next 2 s', forecast: tuned },
    { name: 'usual', label: 'Default', forecast: usual },
  ];
  return (
    <ul class="legend" aria-label="Prediction">
      {rows.map(({ name, label, forecast }) => {
        const setback = forecast?.landmarks.find(({ tick, tone }) => tone === 'bad' && tick > now);
        return (
          forecast && (
            <li key={name} class={name}>
              <b>{label}</b>
              <span class={setback ? 'bad' : undefined}>
                {setback
                  ? `${setback.label} in ${((setback.tick - now) * TICK_SECONDS).toFixed(2)} s`
                  : 'nothing lost'}
              </span>
            </li>
          )
        );
      })}
    </ul>
  );
}
