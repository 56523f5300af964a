// What the charts of trials and of sweeps share.
import type { VNode } from 'preact';
import { MOST_KEPT, type Batch } from '../trial-log';

/** None is the lime or the grey of the histograms. */
const COLOURS = ['#22d3ff', '#ff9f43', '#ff6ad5', '#5cf2a8', '#b79cff', '#ffe066'];

export function colourOf({ number }: Batch): { color: string | undefined } {
  return { color: COLOURS[(number - 1) % MOST_KEPT] };
}

/** Those whose scores can be compared with `batch`'s. */
export function inModeOf(batch: Batch | undefined, batches: readonly Batch[]): Batch[] {
  return batches.filter(({ trials }) => trials.plan.order.mode === batch?.trials.plan.order.mode);
}

/** A line of a legend. */
export function BatchCaption({ batch, text }: { batch: Batch; text: string }): VNode {
  return (
    <p class="batch" style={colourOf(batch)}>
      <b title={batch.name}>
        {batch.number}. {batch.name}
      </b>
      <span>{text}</span>
    </p>
  );
}
