import { AdditiveBlending, type Vector2, type WebGLRenderer, type WebGLRenderTarget } from 'three';
import downShader from '../../../shaders/render/pipeline/bloom-down.frag?raw';
import blurShader from '../../../shaders/render/pipeline/blur.frag?raw';
import compositeShader from '../../../shaders/render/pipeline/composite.frag?raw';
import { itemAt } from '../../sim/data';
import { FullscreenPass, fitTarget, hdrTarget } from './passes';
import { QUALITIES, type Quality } from './quality';

const THRESHOLD = 1.1;
/** Shared among the levels. Each wider level counts a little less than the one before. */
const STRENGTH = 0.85;
const LEVEL_GAIN = 0.9;

/** Blurs bright pixels down a chain of smaller targets and back up, then tone-maps the result. */
export class Bloom {
  /** A tier that has fewer leaves the rest unused. */
  private readonly levels = Array.from({ length: QUALITIES.high.bloomLevels }, () => hdrTarget());
  private readonly strength = { value: 0 };
  private readonly threshold = { value: 0 };
  private readonly down = new FullscreenPass({
    fragmentShader: downShader,
    uniforms: { threshold: this.threshold },
  });
  private readonly up = new FullscreenPass({
    fragmentShader: blurShader,
    uniforms: { gain: { value: LEVEL_GAIN } },
    blending: AdditiveBlending,
  });
  private readonly composite = new FullscreenPass({
    fragmentShader: compositeShader,
    uniforms: { bloom: { value: itemAt(this.levels, 0).texture }, bloomStrength: this.strength },
  });

  /** Draws the finished picture to the canvas. `amount` is 1 for the usual glow. */
  present(
    webgl: WebGLRenderer,
    picture: WebGLRenderTarget,
    size: Vector2,
    { bloomLevels, bloomShrink }: Quality,
    amount: number,
    threshold = THRESHOLD,
  ): void {
    const { levels } = this;
    this.strength.value = (amount * STRENGTH) / bloomLevels;
    for (let index = 0; index < bloomLevels; index++) {
      const level = itemAt(levels, index);
      fitTarget(level, size, bloomShrink << index);
      this.threshold.value = index === 0 ? threshold : 0;
      this.down.apply(webgl, levels[index - 1] ?? picture, level);
    }
    for (let index = bloomLevels - 1; index > 0; index--) {
      this.up.apply(webgl, itemAt(levels, index), itemAt(levels, index - 1));
    }
    this.composite.apply(webgl, picture, null);
  }
}
