// A stream of iron that falls from a lip, and the sparks where it lands.
import type { BufferGeometry, Object3D, Vector3 } from 'three';
import { itemAt } from '../../../../../sim/data';
import { length, type Point } from '../../../../../sim/math';
import { MeshBatch } from '../../../../../render/modelling/mesh-batch';
import { ellipsoid } from '../../../../../render/modelling/shapes';
import { rod } from '../../../../../render/modelling/solids';
import { fraction } from '../../../view/display/animations';
import type { SceneBuilder } from '../../../view/scene-builder';
import { hot, MOLTEN } from '../hardware';
import { FIRE } from '../palette';

/** A link is built at about the size that it is shown, or `low` would simplify it away. */
const STREAM = { links: 8, radius: 4.6, length: 14 };
const SPARKS = { count: 36, perSecond: 1.5, reach: 62, height: 48 };

/** Returns what to call in each frame, once `lip` has moved. `flow` runs from 0 to 1. */
export function buildPour(
  builder: SceneBuilder,
  lip: Vector3,
  mould: Point,
  floor: number,
): (flow: number, time: number) => void {
  const add = (part: BufferGeometry, heat: number): Object3D =>
    builder.addShaded(new MeshBatch().add(part, hot(heat)), mould, floor, MOLTEN);
  const links = Array.from({ length: STREAM.links }, () =>
    add(rod(STREAM.radius, -2, STREAM.length + 1), 1.35),
  );
  const sparks = Array.from({ length: SPARKS.count }, () => add(ellipsoid(0.9, 0.9, 3.6, 4), 4));
  const pool = add(ellipsoid(17, 17, 2.5), 1.25);
  /** Null before the first frame. */
  let shown: number | null = null;
  const lamp = builder.lighting.lamp(() => shown ?? 0);
  builder.lighting.pool(mould, { colour: FIRE, radius: 170, strength: 5, lamp });
  builder.lighting.glare(mould, floor + 10, { colour: FIRE, radius: 46, strength: 1.4, lamp });

  return (flow, time) => {
    if (flow === 0 && shown === 0) return;
    shown = flow;
    const dx = mould.x - lip.x;
    const dy = mould.y - lip.y;
    const drop = lip.z - floor;
    for (let index = 0; index < links.length; index++) {
      const link = itemAt(links, index);
      const from = index / STREAM.links;
      const to = (index + 1) / STREAM.links;
      const fall = drop * (to * to - from * from);
      const radius =
        from < flow ? flow * (1.15 - 0.3 * from + 0.12 * Math.sin(index * 1.3 - time * 16)) : 0;
      link.position.set(lip.x + dx * from, lip.y + dy * from, lip.z - drop * from * from);
      link.lookAt(lip.x + dx * to, lip.y + dy * to, lip.z - drop * to * to);
      link.scale.set(radius, radius, length(length(dx, dy) / STREAM.links, fall) / STREAM.length);
    }
    const landed = Math.max(0, 5 * flow - 4);
    pool.scale.setScalar(landed);
    for (let index = 0; index < sparks.length; index++) {
      const spark = itemAt(sparks, index);
      const laps = time * SPARKS.perSecond + index * 0.37;
      const age = fraction(laps);
      const angle = index * 2.4 + Math.floor(laps);
      const reach = SPARKS.reach * (0.3 + 0.7 * fraction(index * 0.61));
      const rise = 4 * SPARKS.height * (0.3 + 0.7 * fraction(index * 0.43));
      const vx = reach * Math.cos(angle);
      const vy = reach * Math.sin(angle);
      const { x, y, z } = spark.position.set(
        mould.x + vx * age,
        mould.y + vy * age,
        floor + rise * age * (1 - age),
      );
      spark.lookAt(x + vx, y + vy, z + rise * (1 - 2 * age));
      spark.scale.setScalar(landed * (1 - age * age));
    }
  };
}
