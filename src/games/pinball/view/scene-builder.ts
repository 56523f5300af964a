import type { Mesh, Object3D } from 'three';
import lensShader from '../../../../shaders/games/pinball/lens.frag?raw';
import plasticShader from '../../../../shaders/games/pinball/plastic.frag?raw';
import type { Point } from '../../../sim/math';
import { MeshBatch } from '../../../render/modelling/mesh-batch';
import { MovingParts } from '../../../render/modelling/moving-parts';
import type { Quality } from '../../../render/pipeline/quality';
import { BaseSceneBuilder } from '../../../render/modelling/scene-builder';
import { CanvasPainter } from '../../../render/modelling/canvas-painter';
import { TABLE_AREA } from './dimensions';
import { MovingShadows } from './light/moving-shadows';
import { TableLighting } from './light/table-lighting';
import type { Caster } from './light/voxels';
import type { Moment } from './moment';
import { SpaceArt } from './space-art';

const LIGHT = { key: '#fffdfa', room: '#505973', bulb: '#ffbc6c' };

/** What each part of the table is built with, and adds itself to. */
export class SceneBuilder extends BaseSceneBuilder<Moment> {
  declare readonly lighting: TableLighting;
  readonly art = new SpaceArt();
  /** The paint on the playfield, and the print on everything that lies above it. */
  readonly playfield: CanvasPainter;
  readonly prints: CanvasPainter;
  /** Fixed parts that show `prints`, and lenses that show `playfield`. */
  readonly plastics = new MeshBatch();
  readonly lenses = new MeshBatch();
  readonly shadows: MovingShadows;
  private readonly moving = { plain: new MovingParts(), printed: new MovingParts() };
  private readonly casters: Caster[] = [];

  constructor(quality: Quality) {
    const playfield = new CanvasPainter(TABLE_AREA, 2.4, quality.anisotropy);
    super(quality, new TableLighting(playfield.texture, LIGHT), 900);
    this.playfield = playfield;
    this.prints = new CanvasPainter(TABLE_AREA, 2, quality.anisotropy);
    this.shadows = new MovingShadows(this.lighting);
  }

  /** Adds a part that moves, built about its origin. It follows the object that is returned. */
  addMoving(
    part: MeshBatch,
    at: Point,
    height = 0,
    paint: 'plain' | 'printed' = 'plain',
  ): Object3D {
    const joint = this.moving[paint].add(part);
    joint.position.set(at.x, at.y, height);
    joint.rotation.order = 'ZYX';
    return joint;
  }

  /** Bakes the shadow of a part that moves only a little, as it stands now. */
  castAtRest(part: MeshBatch, joint: Object3D): void {
    joint.updateMatrix();
    const matrix = joint.matrix.clone();
    for (const geometry of part.parts) this.casters.push({ geometry, matrix });
  }

  /** Adds a fixed mesh that throws no shadow and has no reflection. */
  addMesh(batch: MeshBatch, painter?: CanvasPainter): Mesh {
    const mesh = batch.mesh(this.lighting.surface(painter?.texture));
    this.scene.add(mesh);
    return mesh;
  }

  /** Merges the parts and starts the bake. Call once, when all have been added. */
  finish(): void {
    const { lighting, prints, moving } = this;
    this.reflected(this.addMesh(this.fixtures));
    this.reflected(this.plastics.mesh(lighting.perPixel(plasticShader, prints.texture)));
    this.reflected(moving.plain.mesh(lighting.surface()));
    this.reflected(moving.printed.mesh(lighting.surface(prints.texture)));
    const lenses = this.lenses.mesh(lighting.perPixel(lensShader, this.playfield.texture));
    this.scene.add(lenses, this.shadows.mesh, lighting.glares.mesh);
    const fixed = [...this.fixtures.parts, ...this.plastics.parts].map((geometry) => ({
      geometry,
    }));
    lighting.bake([...fixed, ...this.casters.splice(0)], this.quality);
  }

  override update(moment: Moment): void {
    super.update(moment);
    this.moving.plain.update();
    this.moving.printed.update();
    this.shadows.update();
  }
}
