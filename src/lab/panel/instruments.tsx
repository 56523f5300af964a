import type { VNode } from 'preact';
import { FORECAST_TICKS, type Forecast } from '../../sim/forecast';
import { TICK_SECONDS, ticks } from '../../sim/time';
import type { Lab } from '../lab';
import { useLive } from '../../ui/use-live';

const PAST_TICKS = ticks(4);
/** Between the plot's points, and between its redraws in play. */
const STRIDE = 8;

/** Changes whenever there is something new to show of the run or its forecasts. */
function progressOf({ session: { run, phase }, forecasts }: Lab): string {
  const tick = phase === 'paused' ? run.ticks : Math.floor(run.ticks / STRIDE);
  return `${tick} ${phase === 'paused' && forecasts.version} ${forecasts.tuned !== null}`;
}

/** Pairs of ticks from now and speeds. They keep to fixed ticks, so that the line does not shimmer. */
function samples(
  now: number,
  first: number,
  last: number,
  speedAt: (tick: number) => number,
): [number, number][] {
  const points: [number, number][] = [];
  for (let tick = Math.ceil(first / STRIDE) * STRIDE; tick <= last; tick += STRIDE)
    points.push([tick - now, speedAt(tick)]);
  return points;
}

function SpeedPlot({ lab }: { lab: Lab }): VNode {
  const {
    forecasts,
    session: { run, history },
  } = lab;
  useLive(() => progressOf(lab));
  const { label, unit, read } = run.labKit.gauge;
  const now = run.ticks;
  const ahead = (forecast: Forecast | null): [number, number][] =>
    forecast
      ? samples(
          now,
          now + 1,
          forecast.end,
          (tick) => forecast.speeds[tick - forecast.start - 1] ?? 0,
        )
      : [];
  const lines = Object.entries({
    past: history
      ? samples(now, Math.max(history.start + 1, now - PAST_TICKS), now, (tick) =>
          history.speedAt(tick),
        )
      : [],
    usual: ahead(forecasts.usual),
    tuned: ahead(forecasts.tuned),
  });
  const top = Math.ceil(
    Math.max(1, ...lines.flatMap(([, points]) => points.map(([, speed]) => speed))),
  );
  return (
    <figure class="speed-plot" title={`From 4 s ago to 2 s ahead, and from 0 to ${top} ${unit}`}>
      <figcaption>
        <span>{label}</span>
        <b>
          {read(run.state).toFixed(2)} {unit}
        </b>
      </figcaption>
      <svg
        viewBox={`${-PAST_TICKS} ${-top} ${PAST_TICKS + FORECAST_TICKS} ${top}`}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        <path class="now" d={`M0 0v${-top}`} />
        {lines.map(([name, points]) => (
          <polyline
            key={name}
            class={name}
            points={points.map(([tick, speed]) => `${tick},${-speed.toFixed(3)}`).join(' ')}
          />
        ))}
      </svg>
    </figure>
  );
}

export function Instruments({ lab }: { lab: Lab }): VNode | null {
  const { meters } = lab;
  const { renderer } = lab.session.loaded;
  const isShown = lab.overlays.value.instruments;
  useLive(() => isShown && [meters.frameTime, renderer.drawCalls]);
  if (!isShown) return null;
  const readings = {
    Tick: meters.tickTime === null ? '–' : `${Math.round(meters.tickTime * 1000)} µs`,
    Frame:
      meters.frameTime === null
        ? '–'
        : `${meters.frameTime.toFixed(meters.frameTime < 100 ? 1 : 0)} ms`,
    'Draw calls': renderer.drawCalls,
  };
  return (
    <div class="instruments">
      <SpeedPlot lab={lab} />
      <dl>
        {Object.entries(readings).map(([label, reading]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{reading}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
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
