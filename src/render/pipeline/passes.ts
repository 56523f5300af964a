// Drawing one texture into another.
import {
  HalfFloatType,
  ShaderMaterial,
  Vector2,
  WebGLRenderTarget,
  type RenderTargetOptions,
  type ShaderMaterialParameters,
  type WebGLRenderer,
} from 'three';
import { FullScreenQuad } from 'three/addons/postprocessing/Pass.js';
import vertexShader from '../../../shaders/render/pipeline/fullscreen.vert?raw';

export function hdrTarget(options: RenderTargetOptions = {}): WebGLRenderTarget {
  return new WebGLRenderTarget(1, 1, { type: HalfFloatType, depthBuffer: false, ...options });
}

/** Does nothing while the size stays the same. */
export function fitTarget(target: WebGLRenderTarget, size: Vector2, shrink: number): void {
  target.setSize(Math.ceil(size.x / shrink), Math.ceil(size.y / shrink));
}

export function fullscreenMaterial(parameters: ShaderMaterialParameters): ShaderMaterial {
  return new ShaderMaterial({ vertexShader, depthTest: false, depthWrite: false, ...parameters });
}

/** A shader over a whole target, with the uniforms `source` and `texel` filled in. */
export class FullscreenPass {
  private readonly source = { value: null as unknown };
  private readonly texel = new Vector2();
  private readonly quad: FullScreenQuad;

  constructor({ uniforms, ...parameters }: ShaderMaterialParameters) {
    const all = { ...uniforms, source: this.source, texel: { value: this.texel } };
    this.quad = new FullScreenQuad(fullscreenMaterial({ ...parameters, uniforms: all }));
  }

  apply(
    webgl: WebGLRenderer,
    from: WebGLRenderTarget,
    to: WebGLRenderTarget | null,
    spread = 1,
  ): void {
    this.source.value = from.texture;
    this.texel.set(spread / from.width, spread / from.height);
    webgl.setRenderTarget(to);
    this.quad.render(webgl);
  }
}
