import { AdditiveBlending, type Vector2, type WebGLRenderer, type WebGLRenderTarget } from 'three';
import downShader from '../../shaders/post/bloom-down.frag?raw';
import blurShader from '../../shaders/post/blur.frag?raw';
import compositeShader from '../../shaders/post/composite.frag?raw';
import { itemAt } from '../sim/data';
import { Filter, fitTarget, hdrTarget } from './passes';
import type { Quality } from './quality';

const THRESHOLD = 1.1;
/** Shared among the levels. Each wider level counts a little less than the one before. */
const STRENGTH = 0.85;
const LEVEL_GAIN = 0.9;

/** Spreads bright light down a chain of ever smaller pictures and back, then tone-maps it all. */
export class Bloom {
  private readonly levels: WebGLRenderTarget[];
  private readonly threshold = { value: 0 };
  private readonly down = new Filter({
    fragmentShader: downShader,
    uniforms: { threshold: this.threshold },
  });
  private readonly up = new Filter({
    fragmentShader: blurShader,
    uniforms: { gain: { value: LEVEL_GAIN } },
    blending: AdditiveBlending,
  });
  private readonly composite: Filter;

  constructor(private readonly quality: Quality) {
    this.levels = Array.from({ length: quality.bloomLevels }, () => hdrTarget());
    this.composite = new Filter({
      fragmentShader: compositeShader,
      uniforms: {
        bloom: { value: itemAt(this.levels, 0).texture },
        bloomStrength: { value: STRENGTH / quality.bloomLevels },
      },
    });
  }

  /** Draws the finished picture to the canvas. */
  present(renderer: WebGLRenderer, picture: WebGLRenderTarget, size: Vector2): void {
    const { levels } = this;
    for (let index = 0; index < levels.length; index++) {
      const level = itemAt(levels, index);
      fitTarget(level, size, this.quality.bloomShrink << index);
      this.threshold.value = index === 0 ? THRESHOLD : 0;
      this.down.apply(renderer, levels[index - 1] ?? picture, level);
    }
    for (let index = levels.length - 1; index > 0; index--) {
      this.up.apply(renderer, itemAt(levels, index), itemAt(levels, index - 1));
    }
    this.composite.apply(renderer, picture, null);
  }
}
