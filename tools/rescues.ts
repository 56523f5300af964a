// Finds takes for a game's rescue in the showcase: `npx tsx tools/rescues.ts <game> [seeds]`. It lists the
// clearest, whose two paths are long, plain and far apart.
import { checkGame } from '../src/games/catalogue';
import type { Rescue, RescueTake } from '../src/games/contract/tour';
import { spreadOver } from '../src/lab/scale';
import { fateOf, LEAD_TICKS, retuned } from '../src/showcase/rescue/take';
import { defaultTuning, type KnobSpec } from '../src/sim/knobs';
import type { Point } from '../src/sim/math';
import { Run } from '../src/sim/run';
import { ticks } from '../src/sim/time';

/** A later loss would take long to reach when the showcase opens. */
const LATEST = ticks(50);
const REWINDS = { least: ticks(0.6), most: ticks(1.5), step: ticks(0.1) };
/** The knob changes by at least the first factor, so that the slider is seen to move. */
const CHANGE = { least: 1.6, most: 4 };
const SURVIVAL_SECONDS = 5;
const LISTED = 8;

function bodyIn(run: Run, { body }: Rescue): Point[] {
  return run.bodies.filter(({ kind }) => kind === body);
}

/** Where the body goes with the controls left alone, and how often it touches something. */
function trace(from: Run, rescue: Rescue, until: number): { points: Point[]; touches: number } {
  const run = from.fork();
  run.detachBot();
  const points: Point[] = [];
  let touches = 0;
  while (run.ticks < until - 1) {
    run.tick((event) => (touches += Number(run.labKit.contact(event, run.state) !== null)));
    if (run.ticks % 8 === 0) points.push(...bodyIn(run, rescue));
  }
  return { points, touches };
}

function meanGap(path: Point[], other: Point[]): number {
  const gaps = path.map(({ x, y }) =>
    Math.min(...other.map((at) => Math.hypot(at.x - x, at.y - y))),
  );
  return gaps.reduce((sum, gap) => sum + gap, 0) / gaps.length;
}

function unplayed(run: Run): Run {
  run.detachBot();
  return run;
}

function* takesFrom(moment: Run, rescue: Rescue): Generator<RescueTake & { clarity: number }> {
  // The predicted path must be what really happened.
  const lost = fateOf(unplayed(moment.fork()), rescue);
  if (!lost || lost.isSaved || lost.tick !== fateOf(moment.fork(), rescue)?.tick) return;
  const before = trace(moment, rescue, lost.tick);
  const knob = moment.rules.knobs[rescue.knob] as KnobSpec;
  for (const value of spreadOver(knob, 40)) {
    const change = Math.max(value / knob.default, knob.default / value);
    if (change < CHANGE.least || change > CHANGE.most) continue;
    const run = retuned(moment, rescue.knob, value);
    const foreseen = fateOf(unplayed(run.fork()), rescue);
    if (!foreseen?.isSaved) continue;
    const after = trace(run, rescue, foreseen.tick);
    const saved = fateOf(run, rescue);
    if (!saved?.isSaved || Math.abs(saved.tick - foreseen.tick) > ticks(0.15)) continue;
    const types: string[] = [];
    run.playUntil(run.seconds + 0.6, ({ type }) => types.push(type));
    const rises = (bodyIn(run, rescue)[0]?.y ?? 0) > run.rules.field.height / 3;
    run.playUntil(run.seconds + SURVIVAL_SECONDS, ({ type }) => types.push(type));
    if (!rises || types.includes(rescue.loss)) continue;
    const gap = meanGap(after.points, before.points) + meanGap(before.points, after.points);
    const clarity = gap / (1 + before.touches + after.touches);
    yield { seed: moment.setup.seed, tick: moment.ticks, value, clarity };
  }
}

const game = checkGame(process.argv[2]);
const scene = (await game.loadTour?.())?.find(({ rescue }) => rescue);
if (!scene?.rescue || !scene.mode) throw new Error(`${game.title} has no rescue with a mode.`);
const { rescue, mode } = scene;
const rules = await game.loadRules(scene.stage, mode);
const found = [];
for (let seed = 1; seed <= Number(process.argv[3] ?? 300); seed++) {
  const run = new Run(rules, { seed, mode, tuning: defaultTuning(rules.knobs) }, rescue.skill);
  const start = run.fork();
  const types = new Set<string>();
  while (!types.has(rescue.loss) && run.ticks < LATEST) run.tick(({ type }) => types.add(type));
  if (!types.has(rescue.loss) || run.ticks < 2 * LEAD_TICKS) continue;
  const takes = [];
  for (let back = REWINDS.most; back >= REWINDS.least; back -= REWINDS.step) {
    while (start.ticks < run.ticks - back) start.tick();
    takes.push(...takesFrom(start, rescue));
  }
  found.push(...takes.toSorted((a, b) => b.clarity - a.clarity).slice(0, 1));
}
console.table(found.toSorted((a, b) => b.clarity - a.clarity).slice(0, LISTED));
