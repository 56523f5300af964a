// Draws what the rules see: colliders, velocities and contact points.
import { itemAt } from '../sim/data';
import { along, direction, distance, length, rotated, type Point } from '../sim/math';
import type { Dated } from '../sim/notes';
import { speedOf } from '../sim/rise';
import type { Body } from '../sim/rules';
import { nearestSolid, type Shape } from '../sim/shapes';
import { TICKS_PER_SECOND } from '../sim/time';
import type { DebugDraw } from '../render/pipeline/debug-draw';
import { drawCircle, PENS } from './pens';

/** An arrow reaches to where the body would be in this long. */
export const ARROW_SECONDS = 0.15;
/** In radians, and as a share of the body's radius. */
const BARB = { angle: 2.65, length: 0.7 };
/** A mover within this many of its radii of a solid is resting or rolling on it. */
const TOUCHING = 1.04;

export function drawColliders(debugDraw: DebugDraw, shapes: readonly Shape[]): void {
  for (const { role, points, radius } of shapes) {
    const pen = PENS[role];
    if (points.length === 1) drawCircle(debugDraw, { ...itemAt(points, 0), radius }, pen);
    for (let index = 1; index < points.length; index++) {
      const [from, to] = [itemAt(points, index - 1), itemAt(points, index)];
      if (distance(from, to) === 0) continue;
      const { x, y } = direction(from, to);
      const left = { x: -y, y: x };
      for (const side of radius > 0 ? [-radius, radius] : [0])
        debugDraw.line(along(from, left, side), along(to, left, side), pen);
    }
  }
}

export function drawVelocities(debugDraw: DebugDraw, bodies: readonly Body[]): void {
  for (const body of bodies) {
    const { vx, vy, radius, height = 0, climb = 0 } = body;
    const speed = speedOf(body);
    const reach = speed * ARROW_SECONDS;
    if (reach < radius / 10) continue;
    const tip = {
      x: body.x + vx * ARROW_SECONDS,
      y: body.y + vy * ARROW_SECONDS,
      height: height + climb * ARROW_SECONDS,
    };
    debugDraw.line(body, tip, PENS.velocity);
    const size = Math.min(reach / 2, radius * BARB.length);
    const heading = Math.atan2(vy, vx);
    const back = size * Math.cos(BARB.angle);
    for (const side of [-1, 1]) {
      const { x, y } = rotated(
        (back * length(vx, vy)) / speed,
        side * size * Math.sin(BARB.angle),
        heading,
      );
      const barb = { x: tip.x + x, y: tip.y + y, height: tip.height + (back * climb) / speed };
      debugDraw.line(tip, barb, PENS.velocity);
    }
  }
}

/** A dot for each touch now, and for each of the last second. Those that are foreseen are rings. */
export function drawContacts(
  debugDraw: DebugDraw,
  shapes: readonly Shape[],
  contacts: readonly Dated<Point>[],
  now: number,
): void {
  for (const contact of contacts) {
    const age = (now - contact.tick) / TICKS_PER_SECOND;
    if (age < 0) debugDraw.dot(contact, PENS.contact, 0.9, 0.6);
    else debugDraw.dot(contact, PENS.contact, 1 - age * age);
  }
  for (const { role, points, radius } of shapes) {
    const touch = role === 'mover' && nearestSolid(shapes, itemAt(points, 0), radius * TOUCHING);
    if (touch) debugDraw.dot(touch, PENS.contact);
  }
}
