// The showcase's lesson in tuning. The table's usual gravity stands for the Earth's.
import type { VNode } from 'preact';
import { clamp } from '../../sim/math';
import type { Run } from '../../sim/run';
import type { ShowcaseScene } from '../contract/showcase';
import { KNOBS } from './rules/knobs';
import './gravity-tour.css';

/** Surface gravity, as a multiple of the Earth's. */
const WORLDS = [
  { name: 'Moon', gravity: 0.165 },
  { name: 'Mars', gravity: 0.38 },
  { name: 'Earth', gravity: 1 },
  { name: 'Jupiter', gravity: 2.53 },
] as const;

const [LEAST, MOST] = [WORLDS[0].gravity, WORLDS[3].gravity];
/** It rests at each end for this share of the scene. */
const REST = 0.15;

/** The scale is logarithmic, so that each doubling takes as long. */
function placeOnScale(gravity: number): number {
  return Math.log(gravity / LEAST) / Math.log(MOST / LEAST);
}

function gravityAt(progress: number): number {
  return LEAST * (MOST / LEAST) ** clamp((progress - REST) / (1 - 2 * REST), 0, 1);
}

/** From now on, the run's gravity goes through the worlds' in `seconds`. */
function sweepGravity(run: Run, seconds: number): void {
  const start = run.seconds;
  run.autotune = (tuned) => {
    const gravity = KNOBS.gravity.default * gravityAt((tuned.seconds - start) / seconds);
    tuned.tuning.gravity = Math.round(gravity * 1000) / 1000;
  };
  run.autotune(run);
}

function gauge({ tuning }: Run): VNode {
  const gravity = Number(((tuning.gravity ?? 0) / KNOBS.gravity.default).toFixed(2));
  return (
    <div class="gauge" style={{ '--place': placeOnScale(gravity) }}>
      <p class="reading">{gravity.toFixed(2)} g</p>
      <ol>
        {WORLDS.map((world) => (
          <li
            key={world.name}
            class={gravity > 0.95 * world.gravity ? 'label reached' : 'label'}
            style={{ '--place': placeOnScale(world.gravity) }}
          >
            {world.name}
          </li>
        ))}
      </ol>
    </div>
  );
}

export const GRAVITY_TOUR: ShowcaseScene = {
  title: 'Tune it live',
  moves: [
    {
      caption: 'Press {tune} in any game, and bend its physics as you play.',
      from: [-150, -330, 470],
      to: [110, -330, 470],
      at: [-30, 310, 0],
      lens: 47,
    },
  ],
  // Slow motion would be mistaken for low gravity.
  highlights: [],
  prepare: sweepGravity,
  overlay: gauge,
};
