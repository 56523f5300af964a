// The lab's predicted paths, drawn boldly enough to be read from across a room.
import type { Rescue } from '../../games/contract/tour';
import { drawPaths } from '../../lab/paths';
import { drawCircle, PENS } from '../../lab/pens';
import { debugDrawOf, type DebugDraw, type Pen } from '../../render/pipeline/debug-draw';
import type { LoadedGame } from '../../session/game-loader';
import { Forecaster, type Forecast } from '../../sim/forecast';
import type { Body } from '../../sim/rules';
import type { Run } from '../../sim/run';
import { fateOf, type Fate } from './take';

/** A forecast that ends at the loss or the save, if it has either. */
export interface Prediction {
  forecast: Forecast;
  fate: Fate | null;
}

/** showcase.css has the same colour. */
const LOST = [1, 0.3, 0.42] as const;
/** As a share of the window's shorter side. */
const PEN_WIDTH = 0.011;
const SHADE = 0.3;

export function predict(run: Run, rescue: Rescue): Prediction {
  const forecast = new Forecaster(run).predict(run.tuning);
  const unplayed = run.fork();
  unplayed.detachBot();
  const fate = fateOf(unplayed, rescue);
  const end = fate?.tick ?? forecast.end;
  const paths = forecast.paths
    .map((path) => path.filter(({ tick }) => tick <= end))
    .filter(([first]) => first?.body.kind === rescue.body);
  return { forecast: { ...forecast, paths }, fate };
}

function drawCross(debugDraw: DebugDraw, { x, y, radius }: Body, pen: Pen, opacity: number): void {
  for (const side of [-radius, radius])
    debugDraw.line({ x: x - radius, y: y - side }, { x: x + radius, y: y + side }, pen, opacity);
}

export function drawRescue(
  { renderer, view, rules }: LoadedGame,
  {
    run,
    rescue,
    usual,
    tuned,
  }: { run: Run; rescue: Rescue; usual: Prediction | null; tuned: Prediction | null },
  opacity: number,
): void {
  if (opacity === 0) return;
  const debugDraw = debugDrawOf(renderer);
  const width = Math.max(PENS.tuned.width, PEN_WIDTH * Math.min(...renderer.window));
  const [lost, saved] = [LOST, PENS.tuned.colour].map((colour) => ({ colour, width })) as [
    Pen,
    Pen,
  ];
  if (usual) {
    debugDraw.shade({ x: rules.field.width / 2, y: rules.field.height / 4 }, SHADE * opacity);
    drawPaths(debugDraw, usual.forecast, usual.forecast.start, lost, opacity);
    const end = usual.forecast.paths[0]?.at(-1)?.body;
    if (end) drawCross(debugDraw, end, lost, opacity);
  }
  if (tuned) drawPaths(debugDraw, tuned.forecast, tuned.forecast.start, saved, opacity);
  // A ring picks out what is at stake.
  const body = run.bodies.find(({ kind }) => kind === rescue.body);
  const ring = { colour: PENS.mover.colour, width: width / 2 };
  if (body) drawCircle(debugDraw, { ...body, radius: 1.7 * body.radius }, ring, opacity);
  if (body && usual) debugDraw.dot(body, { ...ring, width: 3.5 * width }, opacity);
  debugDraw.present(view.camera, view.field);
}
