import { Color, MathUtils, Vector3 } from 'three';
import type { Point } from '../../../sim/math';

const WAVE = { speed: 17, seconds: 0.85 };

/** A wave of light that spreads through the floor. */
export class FloorWave {
  /** Its centre and radius, and its colour. */
  readonly uniforms = { wave: { value: new Vector3() }, waveColour: { value: new Color() } };
  private readonly colour = new Color();
  private since = -Infinity;

  send({ x, y }: Point, colour: string, time: number): void {
    this.uniforms.wave.value.set(x, y, 0);
    this.colour.set(colour);
    this.since = time;
  }

  update(time: number): void {
    const { wave, waveColour } = this.uniforms;
    const age = MathUtils.clamp(time - this.since, 0, WAVE.seconds);
    wave.value.z = age * WAVE.speed;
    waveColour.value.copy(this.colour).multiplyScalar(1 - age / WAVE.seconds);
  }

  reset(): void {
    this.since = -Infinity;
  }
}
