import type { DebugDraw } from '../render/pipeline/debug-draw';
import { ticks } from '../sim/time';
import type { Lab } from './lab';
import { drawColliders, drawContacts, drawVelocities } from './overlays';
import { drawPaths } from './paths';
import { PENS } from './pens';
import { Projection } from './projection';
import { drawStrobe, strobeImages } from './strobe';

const USUAL_OPACITY = 0.85;
/** A paused picture steps back behind its paths. */
const SHADE = 0.18;

function drawBodyStrobe(debugDraw: DebugDraw, lab: Lab): void {
  const { probe, session } = lab;
  const { view, renderer } = session.loaded;
  const projection = new Projection(view, renderer.webgl.domElement);
  lab.measure();
  const past = probe.window.samples.filter(({ tick }) => tick <= session.run.ticks);
  const images = strobeImages(past, ticks(probe.strobeInterval.value));
  drawStrobe(debugDraw, images, (body) => 2 * body.radius * projection.scaleAt(body));
}

/** Adds whatever the lab is set to show of its session's run. */
export function drawOverlays(debugDraw: DebugDraw, lab: Lab, isStill: boolean): void {
  const {
    forecasts,
    session: { run, history },
  } = lab;
  const overlays = lab.overlays.value;
  const { rules, placedState: state, ticks: now } = run;
  if (lab.showsPaths && !run.isOver) forecasts.update(run, isStill);
  else forecasts.forget();
  const { tuned, usual } = forecasts;
  const shapes = overlays.colliders || overlays.contacts ? run.labKit.shapes(state) : [];

  if (tuned && isStill)
    debugDraw.shade({ x: rules.field.width / 2, y: rules.field.height / 2 }, SHADE);
  if (overlays.colliders) drawColliders(debugDraw, shapes);
  if (overlays.strobe && history) drawBodyStrobe(debugDraw, lab);
  if (usual) drawPaths(debugDraw, usual, now, PENS.usual, USUAL_OPACITY);
  if (tuned) drawPaths(debugDraw, tuned, now, PENS.tuned, 1);
  if (overlays.velocities) drawVelocities(debugDraw, rules.bodies(state));
  if (overlays.contacts) {
    const foreseen = tuned?.contacts.filter(({ tick }) => tick > now) ?? [];
    drawContacts(debugDraw, shapes, [...(history?.recentContacts ?? []), ...foreseen], now);
  }
}
