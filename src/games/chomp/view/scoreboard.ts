// The console at the near edge: a track of pips for each side, and the score between them.
import { Color, Group, Mesh, MeshBasicMaterial, PlaneGeometry, type BufferGeometry } from 'three';
import fragmentShader from '../../../../shaders/games/chomp/pip.frag?raw';
import vertexShader from '../../../../shaders/games/chomp/pip.vert?raw';
import { TurningScenery } from '../../../render/camera/turning-scenery';
import { MeshBatch } from '../../../render/modelling/mesh-batch';
import { Instances } from '../../../render/modelling/instances';
import { ORIGIN, points, symmetric } from '../../../render/modelling/outlines';
import { AS_LIGHT } from '../../../render/modelling/quads';
import { around, CanvasPainter } from '../../../render/modelling/canvas-painter';
import { slab } from '../../../render/modelling/solids';
import { HALF_HEIGHT, HALF_WIDTH } from '../rules/board';
import { pointsToWin } from '../rules/contact';
import { KNOBS } from '../rules/knobs';
import { RIM_WIDTH } from './frame';
import { BLACK_GLASS, GHOSTS_COLOUR, HERO_COLOUR, TRIM } from './palette';
import type { Moment, SceneBuilder } from './scene-builder';

export const CONSOLE = { x: 0, y: -HALF_HEIGHT - RIM_WIDTH - 0.55, z: 0, tilt: 0.5 };
export const TURNED_CONSOLE = {
  x: -HALF_WIDTH - RIM_WIDTH - 0.45,
  y: 0,
  z: 0.3,
  scale: 0.7,
  pitch: -0.1,
};
const RIGHT_HALF = points(2.5, -0.95, 3.1, -0.55, 10.6, -0.55, 11.4, 0.55);
const TRACK = { inner: 3.2, outer: 10.5, largestPip: 0.29 };
const TRACKS = [
  {
    side: -1,
    name: 'HERO',
    colour: HERO_COLOUR,
    points: ({ state }: Moment) => state.score,
    flare: (moment: Moment) => Math.max(moment.flash('power', 1.2), moment.flash('eaten', 1.2)),
  },
  {
    side: 1,
    name: 'GHOSTS',
    colour: GHOSTS_COLOUR,
    points: ({ state }: Moment) => state.ghostScore,
    flare: (moment: Moment) => moment.flash('caught', 1.2),
  },
].map((track) => ({ ...track, tint: new Color(track.colour) }));

function drawTracks(pips: Instances, moment: Moment): void {
  const goal = pointsToWin(moment.frame.tuning);
  const pitch = (TRACK.outer - TRACK.inner) / goal;
  for (const { side, tint, points: pointsOf, flare } of TRACKS) {
    const scored = pointsOf(moment);
    for (let pip = 1; pip <= goal; pip++) {
      const isMatchPoint = pip === goal && scored === goal - 1 && !moment.state.outcome;
      const shimmer = 0.8 + 0.2 * moment.chase(pip / goal, 0.5);
      const level =
        pip < scored
          ? shimmer
          : pip === scored
            ? 1.15 + 2.5 * flare(moment)
            : isMatchPoint
              ? 0.6 * moment.pulse(2)
              : 0;
      pips
        .put(
          side * (TRACK.outer - (pip - 0.5) * pitch),
          0,
          Math.min(TRACK.largestPip, pitch * 0.44),
          Number(pip === goal),
        )
        .put(tint.r, tint.g, tint.b, level);
    }
  }
  pips.commit();
}

function buildDigits(builder: SceneBuilder): Mesh {
  const painter = new CanvasPainter(around(ORIGIN, 5.4, 1.4), 96, builder.quality.anisotropy);
  const material = new MeshBasicMaterial({ ...AS_LIGHT, map: painter.texture });
  let shown = '';
  builder.animate((moment) => {
    material.color.setScalar(1.7 + 3 * Math.max(...TRACKS.map(({ flare }) => flare(moment))));
    const scores = TRACKS.map((track) => track.points(moment)).join();
    if (scores === shown) return;
    shown = scores;
    painter.box().fill('#000000');
    painter.text(':', { x: 0, y: 0.2 }, 0.9, { colour: '#6870a0' });
    for (const { side, name, colour, points: pointsOf } of TRACKS) {
      painter.text(String(pointsOf(moment)), { x: side * 1.35, y: 0.2 }, 1.05, { colour });
      painter.text(name, { x: side * 1.35, y: -0.48 }, 0.4, { colour });
    }
    painter.texture.needsUpdate = true;
  });
  return new Mesh(new PlaneGeometry(5.4, 1.4).translate(0, -0.18, 0), material);
}

export function buildScoreboard(builder: SceneBuilder): void {
  const outline = symmetric(RIGHT_HALF);
  const mounted = (geometry: BufferGeometry): BufferGeometry =>
    geometry.rotateX(CONSOLE.tilt).translate(0, CONSOLE.y, CONSOLE.z);
  const body = new MeshBatch().add(
    mounted(slab(outline, -0.6, 0.1, 0.08).scale(1.012, 1.16, 1).translate(0, 0.03, 0)),
    TRIM,
  );
  body.add(mounted(slab(outline, 0, 0.13)), BLACK_GLASS);

  const material = builder.material({ ...AS_LIGHT, vertexShader, fragmentShader });
  const pips = new Instances(2 * KNOBS.pointsToWin.max, ['place', 'ink'], material);
  builder.animate((moment) => drawTracks(pips, moment));
  const face = new Group().add(pips.mesh, buildDigits(builder));
  face.position.set(0, CONSOLE.y, CONSOLE.z);
  face.rotateX(CONSOLE.tilt).translateZ(0.16);
  const parts = [body.mesh(builder.lighting.surface()), face];
  builder.addTurning(new TurningScenery(parts, CONSOLE, TURNED_CONSOLE));
}
