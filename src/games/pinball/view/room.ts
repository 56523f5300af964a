// The arcade around the table: a carpet and other machines, only ever seen out of focus.
import { CircleGeometry, Group, PlaneGeometry, SphereGeometry, type BufferGeometry } from 'three';
import { itemAt } from '../../../sim/data';
import { TAU, type Point } from '../../../sim/math';
import { between, seeded, uniform } from '../../../sim/random';
import { ORIGIN, points, polar, regular, star } from '../../../render/modelling/outlines';
import { neon, MeshBatch, type Finish } from '../../../render/modelling/mesh-batch';
import { around, CanvasPainter } from '../../../render/modelling/canvas-painter';
import { raised, slab, wire } from '../../../render/modelling/solids';
import { FLOOR_HEIGHT } from './cabinet';
import { subdivided } from './fittings';
import { CYAN, GREEN, ORANGE, PINK, VIOLET, YELLOW } from './palette';
import type { SceneBuilder } from './scene-builder';

const COLOURS = [CYAN, ORANGE, VIOLET, GREEN, PINK, YELLOW];
const CARPET_RADIUS = 4600;
/** A machine's side, as depth toward the player and height. */
// prettier-ignore
const PROFILE = points(
  -200, 0,  130, 0,  130, 380,  240, 400,  240, 440,
  90, 490,  20, 780,  130, 800,  130, 930,  -200, 930,
);
const MACHINE_WIDTH = 350;
/** Two horseshoes of machines, facing the table. */
const ROWS = [
  { radius: 1500, from: -0.25, to: Math.PI + 0.25, count: 12, brightness: 0.85 },
  { radius: 2700, from: -0.4, to: Math.PI + 0.4, count: 19, brightness: 0.36 },
];
const CENTRE = { x: 0, y: 900 };

/** Lit only by itself, so the room stays dark. */
function luminous(colour: string, glow: number): Finish {
  return { colour, shade: 0.04, glow: glow * 25, roughness: 1 };
}

export function buildRoom(builder: SceneBuilder): Group {
  const carpet = paintCarpet();
  const bodies = new MeshBatch();
  const screens = new MeshBatch();
  for (const { radius, from, to, count, brightness } of ROWS) {
    for (let index = 0; index < count; index++) {
      const angle = from + ((to - from) * index) / (count - 1);
      const at = polar(CENTRE, radius, angle);
      const colour = itemAt(COLOURS, index % COLOURS.length);
      const place = (geometry: BufferGeometry): BufferGeometry =>
        geometry
          .rotateX(TAU / 4)
          .rotateZ(angle + Math.PI)
          .translate(at.x, at.y, FLOOR_HEIGHT);
      buildMachine(bodies, screens, place, colour, brightness);
      carpet.glow(polar(at, -300, angle), 480, colour, 0.3 * brightness);
    }
  }
  carpet
    .box()
    .fill(carpet.radial(CENTRE, CARPET_RADIUS, '#00000000', '#00000044', '#000000dd', '#000000'));
  const floor = carpet.project(
    new CircleGeometry(CARPET_RADIUS, 24).translate(CENTRE.x, CENTRE.y, FLOOR_HEIGHT),
  );
  return new Group().add(
    bodies.mesh(builder.plain),
    screens.mesh(builder.lighting.surface(paintScreen(builder).texture)),
    new MeshBatch()
      .add(floor, luminous('#ffffff', 0.8))
      .mesh(builder.lighting.surface(carpet.texture)),
  );
}

function buildMachine(
  bodies: MeshBatch,
  screens: MeshBatch,
  place: (geometry: BufferGeometry) => BufferGeometry,
  colour: string,
  brightness: number,
): void {
  const half = MACHINE_WIDTH / 2;
  bodies.add(place(slab(PROFILE, -half, half)), {
    colour: '#26264e',
    shade: brightness,
    roughness: 1,
    glow: 0.12,
  });
  const trim = subdivided(PROFILE.slice(1, -1), 40);
  for (const edge of [-half, half]) {
    bodies.add(place(wire(raised(trim, edge), 5, trim.length)), luminous(colour, 1.5 * brightness));
  }
  for (let button = 0; button < 6; button++) {
    const ball = new SphereGeometry(11, 6, 4).translate(190, 466, (button - 2.5) * 48);
    bodies.add(place(ball), neon(itemAt(COLOURS, button), 1.9 * brightness));
  }
  const panel = (height: number, lean: number, x: number, y: number): BufferGeometry =>
    place(
      new PlaneGeometry(MACHINE_WIDTH - 60, height)
        .rotateY(TAU / 4)
        .rotateZ(lean)
        .translate(x, y, 0),
    );
  screens.add(panel(240, 0.237, 60, 635), luminous('#ffffff', 0.9 * brightness));
  screens.add(panel(95, 0, 133, 865), luminous(colour, 2 * brightness));
  for (const slot of [-40, 40]) {
    bodies.add(
      place(new SphereGeometry(12, 6, 4).translate(130, 250, slot)),
      neon('#ff5030', brightness),
    );
  }
}

function paintScreen({ art }: SceneBuilder): CanvasPainter {
  const painter = new CanvasPainter(around(ORIGIN, 64), 1).image(art.nebula);
  for (let cell = 0; cell < 18; cell++) {
    const row = Math.floor(cell / 6);
    painter
      .box(around({ x: (cell % 6) * 9 - 22, y: 22 - row * 10 }, 5))
      .fill(itemAt(COLOURS, row * 2 + 1));
  }
  return painter.polygon(star({ x: 6, y: -22 }, 7, 3, 3)).fill('#ffffff');
}

function paintCarpet(): CanvasPainter {
  const painter = new CanvasPainter(around(CENTRE, 2 * CARPET_RADIUS), 0.12);
  const random = seeded(5);
  const motifs: Point[][] = [
    regular(ORIGIN, 30, 3),
    regular(ORIGIN, 24, 10),
    star(ORIGIN, 36, 14, 4),
  ];
  painter.box().fill('#14113c');
  for (let motif = 0; motif < 2200; motif++) {
    const at = polar(CENTRE, 3400 * Math.sqrt(uniform(random)), between(random, 0, TAU));
    painter.at(at, between(random, 0, TAU), () => {
      painter
        .polygon(itemAt(motifs, motif % motifs.length))
        .stroke(`${itemAt(COLOURS, (motif * 2) % 6)}66`, 9);
    });
  }
  return painter
    .glow({ x: -380, y: 500 }, 750, CYAN, 0.2)
    .glow({ x: 380, y: 500 }, 750, PINK, 0.24);
}
