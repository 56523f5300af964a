import type { Color } from 'three';
import type { Instances } from '../../../render/modelling/instances';

/** The base of the flat things that are redrawn in each frame, each in the ink that was last set. */
export abstract class Pen {
  protected abstract readonly instances: Instances;
  protected red = 0;
  protected green = 0;
  protected blue = 0;
  protected opacity = 1;

  ink({ r, g, b }: Color, brightness: number, opacity: number): this {
    this.red = r * brightness;
    this.green = g * brightness;
    this.blue = b * brightness;
    this.opacity = opacity;
    return this;
  }

  commit(): void {
    this.instances.commit();
  }
}
