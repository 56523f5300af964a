// The rooftop at night: a caged court on painted asphalt, under floodlights and strings of bulbs.
import { Color, PlaneGeometry, type BufferGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Work } from '../../../../platform/pacing';
import type { Mirror } from '../../../../render/effects/mirror';
import { around, type CanvasPainter } from '../../../../render/modelling/canvas-painter';
import { neon } from '../../../../render/modelling/mesh-batch';
import { points, polar } from '../../../../render/modelling/outlines';
import { block, ellipsoid } from '../../../../render/modelling/shapes';
import { rod } from '../../../../render/modelling/solids';
import { itemAt } from '../../../../sim/data';
import { TAU, type Point } from '../../../../sim/math';
import { between, seeded } from '../../../../sim/random';
import { HALF_HEIGHT, HALF_WIDTH } from '../../rules/tournament/court';
import type { Match } from '../../rules/tournament/plan';
import type { Seat } from '../crowd';
import { addFloor } from '../floor';
import { DARK_STEEL } from '../palette';
import { addBeam, beamShape } from '../walls';
import type { MatchBuilder } from './builder';
import { COURT, floorPainter, lightCourt, paintCourt } from './court';
import { WALLS } from './enclosure';
import { hangGarland } from './garland';
import { buildNeonSigns } from './neon-signs';
import { buildRoofProps, ROOF } from './roof-props';
import { buildSky } from './sky';
import { buildSkyline } from './skyline';
import { seedOf, teamsOf } from './teams';

const FLOODLIGHT = { x: HALF_WIDTH + 0.3, y: HALF_HEIGHT + 0.3, height: 5.5, colour: '#dce8ff' };

function paintAsphalt(painter: CanvasPainter, match: Match): void {
  const random = seeded(seedOf(match));
  const any = (min: number, max: number): number => between(random, min, max);
  const anywhere = (): Point => ({ x: any(-15, 15), y: any(-9, 9) });
  painter.box().fill('#3a3c50');
  for (let x = -15; x < 16; x += 1.5) painter.line(points(x, -9.8, x, 9.8)).stroke('#24263a', 0.05);
  painter.box(COURT).fill('#586074');
  // Broad bands of a mural, long since faded.
  painter.inside(() => {
    for (let ring = 1; ring < 8; ring++)
      for (const centre of points(-9, -7, 9, 7))
        painter.circle(centre, ring * 1.3).stroke(ring % 2 ? '#ffffff10' : '#10183014', 0.65);
  });
  paintCourt(painter, match, '#f0ece0', 0.17);
  for (let stain = 0; stain < 70; stain++)
    painter.glow(anywhere(), any(0.4, 1.8), stain % 3 ? '#101428' : '#c0c8e0', any(0.05, 0.16));
  for (let crack = 0; crack < 22; crack++) {
    let [at, heading] = [anywhere(), any(0, TAU)];
    const path = Array.from(
      { length: 9 },
      () => (at = polar(at, 0.22, (heading += any(-0.8, 0.8)))),
    );
    painter.line(path).stroke('#14182c58', 0.022);
  }
  for (let grit = 0; grit < 9000; grit++)
    painter.box(around(anywhere(), any(0.02, 0.05))).fill(grit % 2 ? '#ffffff1c' : '#0000102c');
}

function raiseFloodlights(builder: MatchBuilder): void {
  const { fixtures, lighting } = builder;
  const { height, colour } = FLOODLIGHT;
  const beams = [-1, 1].map((side) => {
    const at = { x: side * FLOODLIGHT.x, y: FLOODLIGHT.y };
    fixtures.add(rod(0.1, 0, height), DARK_STEEL, at);
    const aimed = (shape: BufferGeometry): BufferGeometry =>
      shape.rotateX(0.25).rotateZ(-side * 0.55);
    fixtures.add(aimed(block(1.3, 0.3, 0.85)), DARK_STEEL, at, height);
    for (const { x, y } of points(-0.4, 0.1, 0, 0.1, 0.4, 0.1, -0.4, 0.48, 0, 0.48, 0.4, 0.48))
      fixtures.add(
        aimed(block(0.28, 0.04, 0.26).translate(x, -0.16, y)),
        neon(colour, 3),
        at,
        height,
      );
    lighting.glare({ x: at.x, y: at.y - 0.5 }, height + 0.6, { colour, radius: 2.4, strength: 1 });
    return beamShape(3, 8)
      .rotateX(-0.7)
      .rotateZ(-side * 0.9)
      .translate(at.x, at.y, height + 0.5);
  });
  addBeam(builder, mergeGeometries(beams), new Color(0.1, 0.12, 0.18));
}

function stringLights({ fixtures, lighting }: MatchBuilder, match: Match): void {
  const [home, away] = teamsOf(match);
  const lamps = [0, 1, 2].map((place) =>
    lighting.lamp((moment) => 0.7 + 0.6 * moment.chase(place / 3, 0.4)),
  );
  const [x, y] = [HALF_WIDTH + 0.15, HALF_HEIGHT + 0.05];
  const hooks = points(-x, y, -5, y, 0, y, 5, y, x, y, x, 0, x, -y);
  const height = WALLS.rooftop.top;
  hangGarland(
    fixtures,
    hooks.map((hook) => ({ ...hook, height })),
    0.55,
    (at, index) => {
      const colour = index % 3 ? '#ffc878' : (at.x < 0 ? home : away).light;
      const bulb = neon(colour, 3.4, itemAt(lamps, index % 3));
      fixtures.add(ellipsoid(0.065, 0.065, 0.085, 5), bulb, at, at.height - 0.09);
    },
  );
  for (let along = -9; along <= 9; along += 4.5)
    lighting.pool({ x: along, y: 7.6 }, { colour: '#ffb868', radius: 4.5, strength: 0.45 });
}

export function* buildRooftop(builder: MatchBuilder, match: Match, mirror: Mirror): Work<Seat[]> {
  const painter = floorPainter(builder);
  yield paintAsphalt(painter, match);
  const { halfWidth, back, front } = ROOF;
  const roof = new PlaneGeometry(2 * halfWidth, back - front).translate(0, (back + front) / 2, 0);
  addFloor(builder, mirror, roof, painter, { glints: 0, gloss: 0.35, glow: 0 });
  lightCourt(builder, match, '#fff0e8');
  raiseFloodlights(builder);
  stringLights(builder, match);
  buildSky(builder, match);
  yield buildSkyline(builder, match);
  yield buildNeonSigns(builder, match);
  return buildRoofProps(builder);
}
