import type { Object3D } from 'three';
import { distance, type Point } from '../../../sim/math';
import { angleOf, ORIGIN, regular, roundedBox, star } from '../../../render/modelling/outlines';
import { MeshBatch, type Finish } from '../../../render/modelling/mesh-batch';
import { slab, upright } from '../../../render/modelling/solids';
import { DROP_TARGETS, STANDUP_TARGETS, TARGET_RADIUS, type Line } from '../rules/table/layout';
import { middleOf } from '../rules/table/units';
import { CHROME, GREEN, WHITE } from './palette';
import type { SceneBuilder } from './scene-builder';

const HEIGHT = 25;
const TRAVEL_SECONDS = 0.09;
const EMBLEM_HEIGHT = 14;

export function buildTargets(builder: SceneBuilder): void {
  for (const [index, line] of DROP_TARGETS.entries()) {
    const mesh = buildTarget(
      builder,
      line,
      { colour: '#ff4a10', glow: 0.08 },
      star(ORIGIN, 7.5, 3.2, 5),
    );
    builder.playfield.line([line.from, line.to]).stroke('#000000', 7);
    builder.animate((moment) => {
      const isDown = moment.state.dropTargetsDown[index];
      const seconds = isDown ? moment.since('dropTarget', index) : moment.since('dropBankReset');
      const travelled = Math.min(1, seconds / TRAVEL_SECONDS);
      mesh.position.z = -(HEIGHT - 0.5) * (isDown ? travelled : 1 - travelled);
    });
  }
  for (const [index, line] of STANDUP_TARGETS.entries()) {
    const lamp = builder.lighting.lamp(
      (moment) =>
        (moment.state.standupsLit[index] ? 1 : 0.03) + 2 * moment.flash('standup', 0.3, index),
    );
    const mesh = buildTarget(
      builder,
      line,
      { colour: GREEN, shade: 0.16, glow: 7, lamp },
      regular(ORIGIN, 3.6, 16),
    );
    builder.animate((moment) => {
      mesh.rotation.x = -0.35 * moment.wobble('standup', 0.4, 10, index);
    });
  }
}

function buildTarget(builder: SceneBuilder, line: Line, finish: Finish, emblem: Point[]): Object3D {
  const width = distance(line.from, line.to) + 2 * TARGET_RADIUS - 1;
  const face = roundedBox({ left: -width / 2, bottom: 0, width, height: HEIGHT }, 3.5);
  const inlay = roundedBox(
    { left: 1 - width / 2, bottom: 3, width: width - 2, height: HEIGHT - 4.5 },
    6,
  );
  const parts = new MeshBatch()
    .add(upright(slab(face, -TARGET_RADIUS, 0.5, 0.8)), CHROME)
    .add(upright(slab(inlay, -1, TARGET_RADIUS, 1.2)), finish)
    .add(
      upright(slab(emblem, 0, TARGET_RADIUS + 0.6, 0.2)),
      { ...WHITE, glow: 0.1 },
      ORIGIN,
      EMBLEM_HEIGHT,
    );
  const mesh = builder.addMoving(parts, middleOf(line));
  mesh.rotation.z = angleOf(line.from, line.to);
  return mesh;
}
