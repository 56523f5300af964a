import type { VNode } from 'preact';
import { useLive } from '../../ui/use-live';
import type { Lab } from '../lab';

export function Timings({ lab }: { lab: Lab }): VNode {
  const { meters } = lab;
  const { renderer } = lab.session.loaded;
  useLive(() => [meters.frameTime, renderer.drawCalls]);
  const readings = {
    Tick: meters.tickTime === null ? '–' : `${Math.round(meters.tickTime * 1000)} µs`,
    Frame:
      meters.frameTime === null
        ? '–'
        : `${meters.frameTime.toFixed(meters.frameTime < 100 ? 1 : 0)} ms`,
    'Draw calls': renderer.drawCalls,
  };
  return (
    <dl class="timings">
      {Object.entries(readings).map(([label, reading]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{reading}</dd>
        </div>
      ))}
    </dl>
  );
}
