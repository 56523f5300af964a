// Set patterns that take the place of the random throws for a moment.
import { between, pick, type Random } from '../../../sim/random';
import { ticks } from '../../../sim/time';
import { FIELD, PORT_COUNT, PORT_SPACING, portY, START_X } from './court';
import { eventAt } from './events';
import type { DodgeballState, Pattern, Play, Volley } from './state';

/** Long enough to sprint the whole height of the court. */
export const CALL_SECONDS = 1.6;
const LULL_AFTER = 0.4;
const INTERVAL = { min: 18, max: 22 };
/** How many ports stay shut to leave a gap. */
const GAP_PORTS = { wall: 2, pincer: 4 };
/** From the middle of a wall's gap to the middle of the ball on either side. */
export const HALF_GAP = ((GAP_PORTS.wall + 1) * PORT_SPACING) / 2;
const SHORTEST_JAW = 3;
const FAN = { waves: [5, 4], slopeStep: 0.17, behind: 6 };
/** How far a jaw's balls trail its tip, for each metre further out. */
const PINCER_SWEEP = 0.75;

interface Formation {
  gap: Volley['gap'];
  /** `behind` is how many metres a ball trails the first. */
  balls: { y: number; slope: number; behind: number }[];
}

/** The heights of all ports but a run of `shut` ones, with `margin` or more on either side. */
function rowWithGap(
  random: Random,
  shut: number,
  margin: number,
): { gap: number; heights: number[] } {
  const first = Math.floor(between(random, margin, PORT_COUNT - shut - margin + 1));
  const heights = Array.from({ length: PORT_COUNT }, (_, port) => portY(port));
  heights.splice(first, shut);
  return { gap: portY(first + (shut - 1) / 2), heights };
}

const FORMATIONS: Record<Pattern, (random: Random) => Formation> = {
  wall(random) {
    const { gap, heights } = rowWithGap(random, GAP_PORTS.wall, 1);
    return { gap, balls: heights.map((y) => ({ y, slope: 0, behind: 0 })) };
  },

  /** Two waves that spread from one place. The second flies down the lanes of the first. */
  fan(random) {
    const middle = between(random, -2.5, 2.5);
    const balls = FAN.waves.flatMap((count, wave) =>
      Array.from({ length: count }, (_, place) => {
        const rib = place - (count - 1) / 2;
        return {
          y: middle + rib * PORT_SPACING,
          slope: rib * FAN.slopeStep,
          behind: wave * FAN.behind,
        };
      }),
    );
    return { gap: null, balls };
  },

  /** Two jaws, their tips first, that close to a wall's gap by the left edge. */
  pincer(random) {
    const { gap, heights } = rowWithGap(random, GAP_PORTS.pincer, SHORTEST_JAW);
    const closing = ((GAP_PORTS.pincer - GAP_PORTS.wall) * PORT_SPACING) / 2;
    const balls = heights.map((y) => ({
      y,
      slope: (Math.sign(gap - y) * closing) / FIELD.width,
      behind: (Math.abs(y - gap) - HALF_GAP - closing) * PINCER_SWEEP,
    }));
    return { gap, balls };
  },
};

/** The gap of a volley that is still in the rack or to the right of `x`. */
export function gapAhead({ volley, throws, balls }: DodgeballState, x: number): number | null {
  const isComing =
    throws.some((each) => each.isInVolley) || balls.some((ball) => ball.isInVolley && ball.x > x);
  return volley && isComing ? volley.gap : null;
}

export function callVolley({ state, emit }: Play): void {
  if (state.tick < state.nextVolleyAt) return;
  const { random } = state;
  const others = (Object.keys(FORMATIONS) as Pattern[]).filter(
    (each) => each !== state.volley?.pattern,
  );
  const pattern = pick(random, others);
  const { gap, balls } = FORMATIONS[pattern](random);
  for (const { y, slope, behind } of balls) {
    const wait = CALL_SECONDS + behind / state.ballSpeed;
    state.throws.push({ id: state.nextId++, y, slope, wait, isInVolley: true });
    state.lull = Math.max(state.lull, wait + LULL_AFTER);
  }
  state.volley = { pattern, gap, calledAt: state.tick };
  state.nextVolleyAt = state.tick + ticks(between(random, INTERVAL.min, INTERVAL.max));
  emit(eventAt('volley', { x: START_X, y: gap ?? 0 }));
}
