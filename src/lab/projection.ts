// Between a game's field and the window, as its camera stands now.
import type { FieldPoint } from '../render/pipeline/debug-draw';
import type { View } from '../render/view';
import { distance, type Point } from '../sim/math';
import { isLofted, levelOf } from '../sim/rise';
import type { Body } from '../sim/rules';

export class Projection {
  private readonly box: DOMRect;

  /** Make one for each frame or event, since the canvas may have moved. */
  constructor(
    private readonly view: View,
    canvas: HTMLCanvasElement,
  ) {
    this.box = canvas.getBoundingClientRect();
  }

  toWindow(place: FieldPoint): Point {
    const { rig, field } = this.view;
    const seen = rig.fieldToPicture(field, place);
    return {
      x: this.box.left + seen.x * this.box.width,
      y: this.box.bottom - seen.y * this.box.height,
    };
  }

  /** With a `body` that is in the air, it is the place at that height. */
  toField({ x, y }: Point, body?: Body): Point {
    const { rig, field: floor } = this.view;
    const level = body && isLofted(body) ? levelOf(body) : 0;
    const field = { ...floor, z: floor.z + level * floor.scale };
    const { left, bottom, width, height } = this.box;
    return rig.pictureToField(field, { x: (x - left) / width, y: (bottom - y) / height });
  }

  /** How many pixels one of the field's units takes there, along the axis that shows larger. */
  scaleAt(place: FieldPoint): number {
    const step = 1e-3;
    const seen = this.toWindow(place);
    const across = distance(seen, this.toWindow({ ...place, x: place.x + step }));
    return Math.max(across, distance(seen, this.toWindow({ ...place, y: place.y + step }))) / step;
  }
}
