import type { Mesh, ShaderMaterial } from 'three';
import type { Point } from '../../../sim/math';
import { Lighting } from '../../../render/effects/lighting';
import { MeshBatch } from '../../../render/modelling/mesh-batch';
import type { Quality } from '../../../render/pipeline/quality';
import { BaseSceneBuilder } from '../../../render/modelling/scene-builder';
import { CanvasPainter, type Area } from '../../../render/modelling/canvas-painter';
import { HALF_WIDTH, LENGTH } from '../rules/table/layout';
import type { Moment } from './moment';
import { SpaceArt } from './space-art';

/** The inside of the cabinet. The view is in the layout's millimetres, with z up. */
export const INNER_HALF_WIDTH = HALF_WIDTH + 14;
export const BACK_Y = LENGTH + 14;
export const TABLE_AREA: Area = {
  left: -INNER_HALF_WIDTH,
  bottom: 0,
  width: 2 * INNER_HALF_WIDTH,
  height: BACK_Y,
};
const LIGHT_REACH = 38;

/** What each part of the table is built with, and adds itself to. */
export class SceneBuilder extends BaseSceneBuilder<Moment> {
  readonly art = new SpaceArt();
  /** The paint on the playfield, and the print on everything that lies above it. */
  readonly playfield: CanvasPainter;
  readonly prints: CanvasPainter;
  /** Fixed parts that show `prints`, and lenses that show `playfield`. */
  readonly plastics = new MeshBatch();
  readonly lenses = new MeshBatch();
  readonly plain: ShaderMaterial;
  readonly printedMaterial: ShaderMaterial;

  constructor(quality: Quality) {
    super(quality, new Lighting(TABLE_AREA, LIGHT_REACH), 900);
    this.playfield = new CanvasPainter(TABLE_AREA, 2.4, quality.anisotropy);
    this.prints = new CanvasPainter(TABLE_AREA, 2, quality.anisotropy);
    this.plain = this.lighting.surface();
    this.printedMaterial = this.lighting.surface(this.prints.texture);
  }

  /** Adds parts as a mesh of their own, built about its origin: for what moves, or is printed. */
  addMesh(batch: MeshBatch, at: Point, height = 0, material = this.plain): Mesh {
    const mesh = batch.mesh(material);
    mesh.position.set(at.x, at.y, height);
    mesh.rotation.order = 'ZYX';
    this.scene.add(mesh);
    return mesh;
  }

  /** Paints the soft shadow of something that stands on the playfield. */
  shadow(trace: (painter: CanvasPainter) => void): void {
    this.playfield.blurred('#000000', 13, () => trace(this.playfield));
  }

  /** Merges the fixed parts. Call once, when all have been added. */
  finish(): void {
    this.reflected(this.fixtures.mesh(this.plain));
    this.reflected(this.plastics.mesh(this.printedMaterial));
    this.scene.add(this.lenses.mesh(this.lighting.surface(this.playfield.texture)));
    this.scene.add(this.lighting.glares.mesh);
  }
}
