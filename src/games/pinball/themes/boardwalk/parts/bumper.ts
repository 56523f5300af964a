// A mushroom bumper, with a striped cap that tells its score and shines while it is lit.
import { CircleGeometry, type BufferGeometry, type Object3D } from 'three';
import { around } from '../../../../../render/modelling/canvas-painter';
import { MeshBatch, type Finish } from '../../../../../render/modelling/mesh-batch';
import { ORIGIN, regular } from '../../../../../render/modelling/outlines';
import { lathe, rod } from '../../../../../render/modelling/solids';
import { isLit } from '../../../rules/lights';
import { THREE_BALL_SCALE } from '../../../rules/scoring';
import type { PartOf } from '../../../rules/table/build';
import { fillWithText } from '../../../view/lettering';
import type { SceneBuilder } from '../../../view/scene-builder';
import { oval, Pen } from '../art/pen';
import { BULB, enamel, GOLD, INK, WHITE } from '../palette';
import { lightsOver, litLevel } from './lit';

const CAP_HEIGHT = 30;
const CROWN = 11;
const RING_DROP = 12;
const SIDES = 24;

export function buildBumper(builder: SceneBuilder, bumper: PartOf<'bumper'>): void {
  const { fixtures, lighting, finishes, prints } = builder;
  const { radius, index, x, y } = bumper;
  const colour = builder.colourOf(bumper);
  const body = 0.6 * radius;
  const brim = radius + 6;
  const lit = litLevel(builder.table, bumper.id);
  const lamp = lighting.lamp(
    (moment) =>
      0.3 +
      0.7 * (moment.isTitle ? moment.chase(index / 4, 0.5) : (lit?.(moment) ?? 0.4)) +
      1.6 * moment.flash('bumper', 0.3, index),
  );
  fixtures.add(lathe([radius + 1, 0, radius, 2.5, body, 6], SIDES), enamel(colour), bumper);
  fixtures.add(rod(body, 4, CAP_HEIGHT, 16), { colour: BULB, shade: 0.4, glow: 13, lamp }, bumper);
  for (const at of regular(bumper, radius - 4, 2))
    fixtures.add(rod(1.2, 0, 22, 5), finishes.chrome, at);
  lighting.bulb(bumper, 0.4);
  lighting.pool(bumper, { colour: BULB, radius: radius + 70, strength: 3, lamp });
  const ringProfile = [body, 14, radius - 1, 18.5, radius, 20.5, radius - 2, 22, body, 19];
  const ring = builder.addMoving(
    new MeshBatch().add(lathe(ringProfile, SIDES), finishes.chrome),
    bumper,
  );

  new Pen(prints)
    .rays(bumper, brim + 1, 16, [colour, WHITE])
    .ink(oval(x, y, 0.7 * brim), GOLD)
    .ink(oval(x, y, 0.6 * brim), WHITE, 0.8);
  const plastic = { colour: '#ffffff', shade: 0.4, roughness: 0.15, glow: 3, lamp };
  const dome = lathe(
    [
      body,
      0,
      brim - 1.5,
      -1,
      brim,
      1,
      brim - 0.5,
      3.5,
      0.88 * brim,
      7,
      0.72 * brim,
      9.8,
      0.58 * brim,
      CROWN,
      0,
      CROWN,
    ],
    SIDES,
  );
  const capParts = new MeshBatch().add(
    prints.project(dome.translate(x, y, 0)).translate(-x, -y, 0),
    plastic,
  );
  const cap = builder.addMoving(capParts, bumper, CAP_HEIGHT, 'printed');
  builder.castAtRest(capParts, cap);
  builder.animate((moment) => {
    ring.position.z = -RING_DROP * moment.flash('bumper', 0.2, index);
    cap.position.z = CAP_HEIGHT - 2.5 * moment.wobble('bumper', 0.35, 6, index);
  });
  showWorth(builder, bumper, cap, 0.58 * brim, plastic);
}

/** The cap has a face for what a hit pays in each mode, lit and unlit. Those that do not apply lie inside it. */
function showWorth(
  builder: SceneBuilder,
  bumper: PartOf<'bumper'>,
  cap: Object3D,
  radius: number,
  finish: Finish,
): void {
  const { table } = builder;
  const lights = lightsOver(table, bumper.id);
  const most = lights.reduce((sum, { score }) => sum + score, bumper.score);
  const worths = new Set(
    [bumper.score, most].flatMap((score) => [score, score * THREE_BALL_SCALE]),
  );
  const faces = [...worths].flatMap((worth) => {
    const face = scoreFace(builder, radius, worth);
    return face
      ? { worth, joint: builder.addMoving(new MeshBatch().add(face, finish), bumper, 0, 'printed') }
      : [];
  });
  builder.animate(({ state, turn }) => {
    let pays = bumper.score;
    for (const { index, score } of lights) if (isLit(table, state, index)) pays += score;
    if (turn) pays *= THREE_BALL_SCALE;
    for (const { worth, joint } of faces)
      joint.position.z = cap.position.z + CROWN + (worth === pays ? 0.3 : -3);
  });
}

/** Null on a table with more labels than there is room for. */
function scoreFace(builder: SceneBuilder, radius: number, score: number): BufferGeometry | null {
  const face = new CircleGeometry(radius, SIDES);
  const fits = builder.label(face, `bumper ${score}`, (painter, area) => {
    painter.box(area).fill(WHITE);
    painter.context.scale(area.width / area.height, 1);
    fillWithText(painter, String(score), around(ORIGIN, 42, 48), { colour: INK, stretch: 1.5 });
  });
  return fits ? face : null;
}
