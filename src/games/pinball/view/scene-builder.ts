import {
  Color,
  type BufferGeometry,
  type Mesh,
  type Object3D,
  type ShaderMaterialParameters,
  type Vector3,
} from 'three';
import glowShader from '../../../../shaders/games/pinball/glow.frag?raw';
import lensShader from '../../../../shaders/games/pinball/lens.frag?raw';
import plasticShader from '../../../../shaders/games/pinball/plastic.frag?raw';
import rampShader from '../../../../shaders/games/pinball/ramp.frag?raw';
import type { Work } from '../../../platform/pacing';
import type { Point } from '../../../sim/math';
import { around, CanvasPainter, type Area } from '../../../render/modelling/canvas-painter';
import { MeshBatch } from '../../../render/modelling/mesh-batch';
import { MovingParts } from '../../../render/modelling/moving-parts';
import { ORIGIN } from '../../../render/modelling/outlines';
import { AS_LIGHT, BOTH_SIDES, PREMULTIPLIED } from '../../../render/modelling/quads';
import { BaseSceneBuilder } from '../../../render/modelling/scene-builder';
import type { Quality } from '../../../render/pipeline/quality';
import type { Ball } from '../rules/state';
import type { BuiltTable, PlacedPart } from '../rules/table/build';
import { BALL_RADIUS } from '../rules/table/cabinet';
import { BACK_Y, TABLE_AREA } from './dimensions';
import type { Layout } from './layout/layout';
import { MovingShadows } from './light/moving-shadows';
import { TableLighting } from './light/table-lighting';
import type { Caster } from './light/voxels';
import type { Moment } from './moment';
import type { Materials } from '../themes/materials';

/** Small pictures that lie nowhere on the table are kept beyond its far end, in `prints`. */
const LABELS = { width: 140, height: 48, margin: 4, columns: 4, rows: 3 };
/** A part that is this near the centre line is on neither side. */
const MIDDLE = 20;
/** Of all walls and ramps together, in millimetres. On a table with more, their curves are coarser. */
const LONGEST_FINE = 25_000;

/** What each part of the table is built with, and adds itself to. Any number of parts take the same few draws. */
export class SceneBuilder extends BaseSceneBuilder<Moment> {
  declare readonly lighting: TableLighting;
  /** The paint on the playfield, and the print on everything that lies above it. */
  readonly playfield: CanvasPainter;
  readonly prints: CanvasPainter;
  /** Fixed parts: those that show `prints`, lenses that show `playfield`, and the clear troughs of ramps. */
  readonly plastics = new MeshBatch();
  readonly lenses = new MeshBatch();
  readonly troughs = new MeshBatch();
  readonly shadows: MovingShadows;
  readonly palette: Materials['palette'];
  readonly finishes: Materials['finishes'];
  /** How many times longer than usual the steps of a curve are. */
  readonly coarseness: number;
  /** How far a ball rises as it is locked. It sinks into its saucer, unless a toy takes it. */
  lockLift = -2 * BALL_RADIUS;
  /** For a toy that handles the ball in a saucer: it may move where that is drawn. */
  carryBall?: (ball: Ball, moment: Moment, position: Vector3) => void;
  private readonly shaded = new Map<string, MovingParts>();
  private readonly moving = {
    plain: new MovingParts(),
    printed: new MovingParts(),
    light: new MovingParts(),
  };
  private readonly casters: Caster[] = [];
  private readonly labels = new Map<string, Area>();
  private readonly wash = new Color();

  /** `sharpness` is the share of the usual resolution that its paintings have. */
  constructor(
    quality: Quality,
    readonly table: BuiltTable,
    readonly layout: Layout,
    readonly materials: Materials,
    sharpness = 1,
  ) {
    const playfield = new CanvasPainter(TABLE_AREA, 2.2 * sharpness, quality.anisotropy);
    super(quality, new TableLighting(playfield.texture, materials.light), 900);
    this.playfield = playfield;
    const height = BACK_Y + LABELS.rows * (LABELS.height + LABELS.margin);
    this.prints = new CanvasPainter({ ...TABLE_AREA, height }, 2 * sharpness, quality.anisotropy);
    if (materials.font) this.playfield.font = this.prints.font = materials.font;
    this.shadows = new MovingShadows(this.lighting);
    this.palette = materials.palette;
    this.finishes = materials.finishes;
    this.coarseness = Math.max(
      1,
      table.parts.reduce((sum, part) => sum + lengthOf(part), 0) / LONGEST_FINE,
    );
  }

  /** `build` adds one part. The editor's builder notes what it has added, to move that later. */
  addPart(_part: PlacedPart, build: () => void): void {
    build();
  }

  colourOf(part: PlacedPart): string {
    const x = 'x' in part ? part.x : (part.points[0]?.[0] ?? 0);
    const side = x < -MIDDLE ? 'left' : x > MIDDLE ? 'right' : 'action';
    return part.colour ?? this.palette[this.materials.hues[part.kind] ?? side];
  }

  /**
   * Adds a part that moves, built about its origin. It follows the object that is returned. A
   * `printed` one shows `prints`, and a `light` only adds its glow to what is behind it.
   */
  addMoving(
    part: MeshBatch,
    at: Point,
    height = 0,
    look: keyof SceneBuilder['moving'] = 'plain',
  ): Object3D {
    const joint = this.moving[look].add(part);
    joint.position.set(at.x, at.y, height);
    joint.rotation.order = 'ZYX';
    return joint;
  }

  /** As `addMoving`, with a fragment shader of its own, which may use `time`. Each shader takes one draw, and has no reflection. */
  addShaded(part: MeshBatch, at: Point, height: number, fragmentShader: string): Object3D {
    const parts = this.shaded.get(fragmentShader) ?? new MovingParts();
    this.shaded.set(fragmentShader, parts);
    const joint = parts.add(part);
    joint.position.set(at.x, at.y, height);
    return joint;
  }

  /** For a shader that shows paint, and calls `inkGlow`. */
  inked(shader: string): Required<Pick<ShaderMaterialParameters, 'fragmentShader' | 'uniforms'>> {
    const { inkGlow = '#define inkGlow(ink, place) 0.0\n' } = this.materials;
    return { fragmentShader: inkGlow + shader, uniforms: { time: this.time } };
  }

  /** Bakes the shadow of a part that moves only a little, as it stands now. */
  castAtRest(part: MeshBatch, joint: Object3D): void {
    joint.updateMatrix();
    const matrix = joint.matrix.clone();
    for (const geometry of part.parts) this.casters.push({ geometry, matrix });
  }

  /**
   * Stretches a small picture over a geometry, for a `printed` part. It is painted once for each
   * `key`, about the origin. False if there is no room for another.
   */
  label(
    geometry: BufferGeometry,
    key: string,
    paint: (painter: CanvasPainter, area: Area) => void,
  ): boolean {
    const { prints, labels } = this;
    const { width, height, margin, columns, rows } = LABELS;
    if (!labels.has(key) && labels.size < columns * rows) {
      const x = ((labels.size % columns) - (columns - 1) / 2) * (width + margin);
      const y = BACK_Y + (Math.floor(labels.size / columns) + 0.5) * (height + margin);
      labels.set(key, around({ x, y }, width, height));
      prints.at({ x, y }, 0, () => paint(prints, around(ORIGIN, width, height)));
    }
    const area = labels.get(key);
    if (area) prints.stretch(geometry, area);
    return area !== undefined;
  }

  /** Adds a fixed mesh that throws no shadow and has no reflection. */
  addMesh(batch: MeshBatch, painter?: CanvasPainter): Mesh {
    const mesh = batch.mesh(this.lighting.surface(painter?.texture));
    this.scene.add(mesh);
    return mesh;
  }

  /** Merges the parts and starts the bake. Call once, when all have been added. */
  *finish(): Work<void> {
    const { lighting, prints, moving } = this;
    this.reflected(this.addMesh(this.fixtures));
    yield;
    this.reflected(moving.plain.mesh(lighting.surface()));
    yield;
    this.reflected(moving.printed.mesh(lighting.surface(prints.texture)));
    const { fragmentShader, uniforms } = this.inked(plasticShader);
    this.reflected(
      this.plastics.mesh(lighting.perPixel(fragmentShader, prints.texture, { uniforms })),
    );
    for (const [shader, parts] of this.shaded)
      this.scene.add(parts.mesh(lighting.perPixel(shader, undefined, { uniforms })));
    const { unlitLens = 0.085, unlitLettering = 0 } = this.materials;
    const lens = { uniforms: { unlitShares: { value: [unlitLens, unlitLettering] } } };
    const clear = { uniforms, ...PREMULTIPLIED, ...BOTH_SIDES };
    this.scene.add(
      this.troughs.mesh(lighting.perPixel(rampShader, undefined, clear)),
      this.lenses.mesh(lighting.perPixel(lensShader, this.playfield.texture, lens)),
      moving.light.mesh(lighting.perPixel(glowShader, undefined, AS_LIGHT)),
      this.shadows.mesh,
      lighting.glares.mesh,
    );
    this.bake();
  }

  protected bake(): void {
    const fixed = [...this.fixtures.parts, ...this.plastics.parts].map((geometry) => ({
      geometry,
    }));
    this.lighting.bake([...fixed, ...this.casters.splice(0)], this.quality);
  }

  override update(moment: Moment): void {
    super.update(moment);
    this.moving.plain.update();
    this.moving.printed.update();
    this.moving.light.update();
    this.shaded.forEach(updateParts);
    this.shadows.update();
    const { wash, washShare } = moment.show;
    const isTilted = moment.turn?.isTilted;
    if (isTilted) this.wash.setRGB(0.08, 0, 0.005);
    else if (wash) this.wash.set(this.palette[wash]);
    this.lighting.wash.set(this.wash.r, this.wash.g, this.wash.b, isTilted ? 0.85 : washShare);
  }
}

function updateParts(parts: MovingParts): void {
  parts.update();
}

function lengthOf(part: PlacedPart): number {
  if (!('points' in part)) return 0;
  return part.points.reduce((sum, [x, y], index) => {
    const [toX, toY] = part.points[index + 1] ?? [x, y];
    return sum + Math.hypot(toX - x, toY - y);
  }, 0);
}
