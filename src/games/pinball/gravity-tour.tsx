// The showcase's lesson in tuning. A real table is carried from world to world.
import type { VNode } from 'preact';
import { clamp } from '../../sim/math';
import type { Run } from '../../sim/run';
import { downSlope, WORLDS } from '../../sim/worlds';
import type { ShowcaseScene } from '../contract/showcase';
import { KNOBS } from './rules/knobs';
import './gravity-tour.css';

/** The Gravity knob for a real table on Earth, which is 1 g on the gauge. */
const ONE_G = downSlope(WORLDS.Earth, KNOBS.gravity.slope);
const [LEAST, MOST] = [WORLDS.Moon / WORLDS.Earth, WORLDS.Jupiter / WORLDS.Earth];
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
    const gravity = ONE_G * gravityAt((tuned.seconds - start) / seconds);
    tuned.tuning.gravity = Math.round(gravity * 1000) / 1000;
  };
  run.autotune(run);
}

function gauge({ tuning }: Run): VNode {
  const gravity = Number(((tuning.gravity ?? 0) / ONE_G).toFixed(2));
  return (
    <div class="gauge" style={{ '--place': placeOnScale(gravity) }}>
      <p class="reading">{gravity.toFixed(2)} g</p>
      <ol>
        {Object.entries(WORLDS).map(([name, surface]) => (
          <li
            key={name}
            class={gravity > (0.95 * surface) / WORLDS.Earth ? 'label reached' : 'label'}
            style={{ '--place': placeOnScale(surface / WORLDS.Earth) }}
          >
            {name}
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
