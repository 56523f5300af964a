// The lab's instruments, as far as an experiment's file asks for them.
import type { VNode } from 'preact';
import type { GraphName } from '../../lab/graph-lines';
import { Graph } from '../../lab/panel/graph';
import { TICK_SECONDS } from '../../sim/time';
import { useLive } from '../../ui/use-live';
import { lastTickOf, type ExperimentSession } from './session';

interface Props {
  session: ExperimentSession;
}

/** Of the first followed body. Before a run it has the prediction, over the last try. */
function TryGraph({ session, name }: Props & { name: GraphName }): VNode {
  const status = session.status.value;
  const isReady = status.phase === 'ready';
  const attempt = isReady ? session.tries.value.at(-1) : status.attempt;
  const now = useLive(() => session.playout.run.ticks);
  const [samples = []] = attempt?.paths ?? [];
  const [ahead] = isReady ? session.prediction.value : [];
  return (
    <Graph
      name={name}
      start={0}
      end={Math.max(session.survey.ticks, samples.at(-1)?.tick ?? 0, ahead?.at(-1)?.tick ?? 0)}
      now={now}
      samples={status.phase === 'running' ? samples.filter(({ tick }) => tick <= now) : samples}
      ahead={ahead}
      kit={session.playout.run.labKit}
    />
  );
}

/** Looks back through the try that has been decided. */
function Scrubber({ session }: Props): VNode {
  const status = session.status.value;
  const tick = useLive(() => session.playout.run.ticks);
  const time = `${(tick * TICK_SECONDS).toFixed(2)} s`;
  return (
    <label class="scrubber" data-panel>
      <span>Time</span>
      <input
        type="range"
        min={0}
        // While it runs, the slider does not give away when it will be decided.
        max={status.phase === 'decided' ? lastTickOf(status.attempt) : session.survey.ticks}
        value={tick}
        disabled={status.phase !== 'decided'}
        aria-valuetext={time}
        onInput={({ currentTarget }) => session.scrub(currentTarget.valueAsNumber)}
        // The arrows go back to the knobs.
        onPointerUp={({ currentTarget }) => currentTarget.blur()}
      />
      <span>{time}</span>
    </label>
  );
}

export function Instruments({ session }: Props): VNode {
  const { graph, strobe } = session.experiment.file;
  const flash = (session.survey.strobeTicks * TICK_SECONDS).toFixed(2).replace(/0$/, '');
  return (
    <>
      {graph && <TryGraph session={session} name={graph} />}
      <Scrubber session={session} />
      {strobe && <p class="strobe-key">Strobe: an image every {flash} s</p>}
    </>
  );
}
