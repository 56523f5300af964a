// The chosen body's tools, its graph, and the table of rebounds.
import type { VNode } from 'preact';
import { isWeightless } from '../../sim/measurement';
import { ticks } from '../../sim/time';
import type { Lab } from '../lab';
import { BodyTools } from './body-tools';
import { Graph } from './graph';
import { Rebounds } from './rebounds';
import './measure.css';

function BodyGraph({ lab: { session, probe, forecasts, graph } }: { lab: Lab }): VNode {
  const { run, history } = session;
  const { window, choice, span, version } = probe;
  void version.value;
  const start = history ? window.start : 0;
  const path =
    history && forecasts.tuned?.paths.find(([first]) => first?.body.id === choice.id.value);
  const { body } = probe;
  const forces = { tuning: run.tuning, isWeightless: !body || isWeightless(run, body) };
  return (
    <Graph
      name={graph.value}
      start={start}
      origin={history ? window.grabbedAt : null}
      end={start + ticks(span.value)}
      now={history ? run.ticks : 0}
      samples={history ? window.samples : []}
      usual={history ? window.usual : []}
      ahead={path?.map((sample) => ({ ...sample, ...forces }))}
      kit={run.labKit}
    />
  );
}

export function Measure({ lab }: { lab: Lab }): VNode {
  return (
    <div class={lab.isGraphLarge.value ? 'measure large' : 'measure'}>
      <BodyTools lab={lab} />
      <BodyGraph lab={lab} />
      <Rebounds lab={lab} />
    </div>
  );
}
