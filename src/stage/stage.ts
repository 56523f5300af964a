import {
  ACESFilmicToneMapping,
  Vector2,
  WebGLRenderer,
  type Camera,
  type Object3D,
  type WebGLRenderTarget,
} from 'three';
import { Bloom } from './bloom';
import { fitTarget, hdrTarget } from './passes';
import { guessQuality, pixelRatioFor, QUALITIES, type Quality, type QualityName } from './quality';
import { ResolutionGovernor } from './resolution-governor';
import { loadDisplayFont } from './sheet';
import type { View } from './view';

const EXPOSURE = 0.82;

/** The one renderer that every game draws on: HDR and multisampling, then bloom and tone mapping. */
export class Stage {
  readonly renderer: WebGLRenderer;
  /** Of the drawing buffer, in pixels. */
  readonly size = new Vector2(1, 1);
  private readonly picture: WebGLRenderTarget;
  private readonly bloom: Bloom;

  /** Without a `governor` the resolution is fixed. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    readonly quality: Quality,
    private readonly governor: ResolutionGovernor | null,
  ) {
    this.renderer = new WebGLRenderer({ canvas, context });
    this.renderer.autoClear = false;
    // Three applies this only to what is drawn on the canvas, which is the last pass.
    this.renderer.toneMapping = ACESFilmicToneMapping;
    this.renderer.toneMappingExposure = EXPOSURE;
    this.picture = hdrTarget({
      depthBuffer: true,
      samples: quality.samples,
      resolveDepthBuffer: false,
    });
    this.bloom = new Bloom(quality);
  }

  get aspect(): number {
    return Math.max(1, this.canvas.clientWidth) / Math.max(1, this.canvas.clientHeight);
  }

  noteFrame(now: number): void {
    this.governor?.noteFrame(now);
  }

  draw(view: View): void {
    this.fitWindow();
    view.prepare();
    this.drawInto(this.picture, view.scene, view.camera);
    this.bloom.present(this.renderer, this.picture, this.size);
  }

  drawInto(target: WebGLRenderTarget, scene: Object3D, camera: Camera): void {
    this.renderer.setRenderTarget(target);
    this.renderer.clear();
    this.renderer.render(scene, camera);
  }

  private fitWindow(): void {
    const { canvas, size } = this;
    const { clientWidth, clientHeight } = canvas;
    const scale = this.governor?.scale ?? 1;
    const ratio = scale * pixelRatioFor(this.quality, clientWidth, clientHeight, devicePixelRatio);
    size.set(
      Math.max(1, Math.round(clientWidth * ratio)),
      Math.max(1, Math.round(clientHeight * ratio)),
    );
    if (canvas.width !== size.x || canvas.height !== size.y)
      this.renderer.setSize(size.x, size.y, false);
    fitTarget(this.picture, size, 1);
  }
}

/** With no fixed quality, the tier is guessed and the resolution follows the frame rate. */
export async function createStage(
  canvas: HTMLCanvasElement,
  context: WebGL2RenderingContext,
  fixedQuality: QualityName | null,
): Promise<Stage> {
  await loadDisplayFont();
  if (fixedQuality) return new Stage(canvas, context, QUALITIES[fixedQuality], null);
  const names = context.getExtension('WEBGL_debug_renderer_info');
  const rendererName = String(
    context.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER),
  );
  const quality = guessQuality(rendererName, matchMedia('(pointer: coarse)').matches);
  return new Stage(canvas, context, QUALITIES[quality], new ResolutionGovernor());
}
