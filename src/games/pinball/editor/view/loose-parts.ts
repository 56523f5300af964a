// The parts that are new or reshaped since the table's picture was built. They get their real models at
// once, in a small scene of their own, with no shadows or pools of light, and with their paint on a clear sheet.
import { Camera, Mesh, PlaneGeometry } from 'three';
import paintShader from '../../../../../shaders/games/pinball/editor/wet-paint.frag?raw';
import { EventTimes } from '../../../../render/moment';
import type { Renderer } from '../../../../render/renderer';
import type { Drawable, Frame } from '../../../../render/view';
import { rulesOf } from '../../rules';
import type { Knob } from '../../rules/knobs';
import type { PinballState } from '../../rules/state';
import { buildTable } from '../../rules/table/build';
import type { TableFile } from '../../rules/table/schema';
import { Objectives } from '../../skill-hint';
import type { Theme } from '../../themes/theme';
import { TABLE_AREA } from '../../view/dimensions';
import { Layout } from '../../view/layout/layout';
import { Moment } from '../../view/moment';
import { buildPart } from '../../view/parts';
import { withDefaults, type PartSource } from '../model/source';
import { AnchoredBuilder } from './anchored-builder';
import { PartPool } from './part-pool';
import { restingFrame } from './rest';

/** Their paintings go to the GPU again in every frame of a drag. */
const SHARPNESS = 0.4;
const PAINT_HEIGHT = 0.15;

/** No plastic covers anything. */
class OpenLayout extends Layout {
  override isCovered(): boolean {
    return false;
  }

  override hidesWall(): boolean {
    return false;
  }
}

class UnshadedBuilder extends AnchoredBuilder {
  protected override bake(): void {}
}

const OPEN_LAYOUT = new OpenLayout();

export class LooseParts implements Drawable {
  readonly scene: Drawable['scene'];
  readonly camera = new Camera();
  readonly pool: PartPool;
  private readonly builder: AnchoredBuilder;
  private readonly frame: Frame<PinballState, Knob>;

  constructor(
    private readonly renderer: Renderer,
    theme: Theme,
    file: TableFile,
    private readonly parts: readonly PartSource[],
  ) {
    const { quality } = renderer;
    const table = buildTable({ ...file, parts: parts.map(withDefaults) }, {});
    const builder = new UnshadedBuilder(quality, table, OPEN_LAYOUT, theme.materials, SHARPNESS);
    for (const part of table.parts) buildPart(builder, part, theme);
    const { width, height } = TABLE_AREA;
    const sheet = new PlaneGeometry(width, height).translate(0, height / 2, PAINT_HEIGHT);
    const paint = builder.lighting.material({
      fragmentShader: paintShader,
      transparent: true,
      depthWrite: false,
    });
    builder.scene.add(new Mesh(sheet, paint));
    Array.from(builder.finish());
    // This sets the shading for the quality. The rest of its work, simplifying, is not worth doing.
    builder.detail.begin(quality.detail);
    this.builder = builder;
    this.scene = Object.assign(builder.scene, { visible: parts.length > 0 });
    this.pool = new PartPool(builder, parts);
    this.frame = restingFrame(rulesOf(table));
  }

  /** Whether these are the very parts that it was built for. */
  holds(parts: readonly PartSource[]): boolean {
    return (
      parts.length === this.parts.length && parts.every((part, index) => part === this.parts[index])
    );
  }

  prepare(): void {
    const { builder, frame, scene } = this;
    if (!scene.visible) return;
    builder.update(new Moment(frame, new EventTimes(), new Map(), new Objectives(builder.table)));
  }

  dispose(): void {
    this.scene.removeFromParent();
    this.renderer.memory.release(this);
  }
}
