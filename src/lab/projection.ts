// Between a game's field and the window, as its camera stands now.
import type { FieldPoint } from '../render/pipeline/debug-draw';
import type { View } from '../render/view';
import { distance, type Point } from '../sim/math';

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

  toField({ x, y }: Point): Point {
    const { rig, field } = this.view;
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
