import type { Run } from '../sim/run';
import type { Diagram } from '../render/pipeline/debug-draw';
import type { Lab } from './lab';
import { drawColliders, drawContacts, drawVelocities } from './overlays';
import { drawPaths } from './paths';
import { PENS } from './pens';

const USUAL_OPACITY = 0.85;
/** A paused picture steps back behind its paths. */
const SHADE = 0.18;

/** Adds whatever the lab is set to show of a run. */
export function sketch(diagram: Diagram, lab: Lab, run: Run, isStill: boolean): void {
  const { overlays, foresight, history } = lab;
  const { rules, state, ticks: now } = run;
  if (lab.showsPaths && !run.isOver) foresight.update(run, isStill);
  else foresight.forget();
  const { tuned, usual } = foresight;
  const shapes = overlays.colliders || overlays.contacts ? rules.lab.shapes(state) : [];

  if (tuned && isStill)
    diagram.shade({ x: rules.field.width / 2, y: rules.field.height / 2 }, SHADE);
  if (overlays.colliders) drawColliders(diagram, shapes);
  if (usual) drawPaths(diagram, usual, now, PENS.usual, USUAL_OPACITY);
  if (tuned) drawPaths(diagram, tuned, now, PENS.tuned, 1);
  if (overlays.velocities) drawVelocities(diagram, rules.bodies(state));
  if (overlays.contacts) {
    const foreseen = tuned?.contacts.filter(({ tick }) => tick > now) ?? [];
    drawContacts(diagram, shapes, [...(history?.recentContacts ?? []), ...foreseen], now);
  }
}
