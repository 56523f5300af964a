import type { Color, Vector3Like } from 'three';
import { itemAt } from '../../../../sim/data';

export const LIGHT_COUNT = 8;

/** The lights of one frame. Only the strongest are kept, and simple shading uses the first three. */
export class PointLights {
  private readonly places = new Float32Array(4 * LIGHT_COUNT).fill(1);
  private readonly colours = new Float32Array(3 * LIGHT_COUNT);
  private readonly weights = new Float32Array(LIGHT_COUNT);
  private count = 0;
  readonly uniforms = {
    lightPlaces: { value: this.places },
    lightColours: { value: this.colours },
  };

  /** Call in each frame. At `reach` metres it has a quarter of its strength. */
  add(at: Vector3Like, reach: number, colour: Color, strength: number): void {
    const { places, colours, weights } = this;
    const weight = reach * strength;
    let index = this.count;
    while (index > 0 && itemAt(weights, index - 1) < weight) index--;
    if (index === LIGHT_COUNT || weight <= 0) return;
    this.count = Math.min(LIGHT_COUNT, this.count + 1);
    weights.copyWithin(index + 1, index)[index] = weight;
    places.copyWithin(4 * index + 4, 4 * index);
    colours.copyWithin(3 * index + 3, 3 * index);
    places[4 * index] = at.x;
    places[4 * index + 1] = at.y;
    places[4 * index + 2] = at.z;
    places[4 * index + 3] = reach;
    colours[3 * index] = colour.r * strength;
    colours[3 * index + 1] = colour.g * strength;
    colours[3 * index + 2] = colour.b * strength;
  }

  commit(): void {
    this.colours.fill(0, 3 * this.count);
    this.count = 0;
  }
}
