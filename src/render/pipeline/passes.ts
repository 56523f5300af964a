// Drawing one texture into another.
import {
  HalfFloatType,
  RGBFormat,
  ShaderMaterial,
  SRGBColorSpace,
  UnsignedByteType,
  UnsignedInt101111Type,
  Vector2,
  WebGLRenderTarget,
  type RenderTargetOptions,
  type ShaderMaterialParameters,
  type WebGLRenderer,
} from 'three';
import { FullScreenQuad } from 'three/addons/postprocessing/Pass.js';
import vertexShader from '../../../shaders/render/pipeline/fullscreen.vert?raw';

/** What light is stored in, best first. `sized` is WebGL's name for it. */
const FORMATS = {
  /** Half the bytes of half floats. It has no alpha, which no pass reads. */
  packed: { sized: 'R11F_G11F_B10F', texture: { type: UnsignedInt101111Type, format: RGBFormat } },
  half: { sized: 'RGBA16F', texture: { type: HalfFloatType } },
  /** In sRGB, because linear bytes would band in the dark. Light above 1 is clipped. */
  bytes: { sized: 'SRGB8_ALPHA8', texture: { type: UnsignedByteType, colorSpace: SRGBColorSpace } },
} as const;

function formatFor({ extensions }: WebGLRenderer): (typeof FORMATS)[keyof typeof FORMATS] {
  if (extensions.has('EXT_color_buffer_float')) return FORMATS.packed;
  return extensions.has('EXT_color_buffer_half_float') ? FORMATS.half : FORMATS.bytes;
}

/** Bind it with `setTarget`, which gives it the best format that the GPU can draw into. */
export function hdrTarget(options: RenderTargetOptions = {}): WebGLRenderTarget {
  return new WebGLRenderTarget(1, 1, { depthBuffer: false, ...options });
}

/** The most multisampling that an `hdrTarget` can have. Three knows only the limit for 8 bits. */
export function mostSamples(webgl: WebGLRenderer): number {
  const context = webgl.getContext() as WebGL2RenderingContext;
  const format = context[formatFor(webgl).sized];
  const counts: Int32Array | null = context.getInternalformatParameter(
    context.RENDERBUFFER,
    format,
    context.SAMPLES,
  );
  return Math.max(0, ...(counts ?? []));
}

/** A target's buffers are made when it is first bound. Null is the canvas. */
export function setTarget(webgl: WebGLRenderer, target: WebGLRenderTarget | null): void {
  if (target) Object.assign(target.texture, formatFor(webgl).texture);
  webgl.setRenderTarget(target);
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
    setTarget(webgl, to);
    this.quad.render(webgl);
  }
}
