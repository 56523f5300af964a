import type { ReadonlySignal } from '@preact/signals';
import {
  ACESFilmicToneMapping,
  Vector2,
  WebGLRenderer,
  type Camera,
  type Object3D,
  type WebGLRenderTarget,
} from 'three';
import dissolveShader from '../../shaders/render/pipeline/dissolve.frag?raw';
import type { Work } from '../platform/pacing';
import { Bloom } from './pipeline/bloom';
import { CinematicCamera } from './camera/cinematic-camera';
import { AutoQuality } from './pipeline/auto-quality';
import type { GraphicsSettings } from './graphics-settings';
import { FullscreenPass, fitTarget, hdrTarget, mostSamples, setTarget } from './pipeline/passes';
import {
  guessQuality,
  isSoftwareRenderer,
  pixelRatioFor,
  QUALITIES,
  type Quality,
} from './pipeline/quality';
import type { PaintingSize } from './memory/painting';
import { ViewMemory } from './memory/view-memory';
import { loadDisplayFont } from './modelling/canvas-painter';
import type { Drawable, View } from './view';

const EXPOSURE = 0.82;
const WARM_UP_PIXELS = 32;
const NO_ACCELERATION =
  'Graphics acceleration is off, so the picture is coarse. Turn it on in the browser’s settings.';

/** The one renderer that every game draws on: HDR and multisampling, then bloom and tone mapping. */
export class Renderer {
  readonly webgl: WebGLRenderer;
  /** Of what is being drawn, in pixels. */
  readonly size = new Vector2(1, 1);
  /** Of the canvas, in CSS pixels. Reading it from the page in mid-frame would force a layout. */
  readonly window = new Vector2(1, 1);
  /** False while a panel stands beside the picture. */
  fillsWindow = true;
  readonly memory = new ViewMemory(this);
  private readonly picture = hdrTarget({ depthBuffer: true, resolveDepthBuffer: false });
  private readonly bloom = new Bloom();
  private readonly spare = hdrTarget();
  private readonly overlay = hdrTarget({ depthBuffer: true });
  private readonly overlayShare = { value: 0 };
  private readonly dissolve = new FullscreenPass({
    fragmentShader: dissolveShader,
    uniforms: { share: this.overlayShare },
    transparent: true,
  });
  private readonly mostSamples: number;
  private isDrawingSmall = false;
  private hasDrawn = false;
  /** False where a program asks for each picture, and no later one would make up for an unfinished one. */
  hasFrameLoop = false;
  /** Set while a photo or a clip is drawn. The picture then has exactly the pixels of `window`. */
  fixedQuality: Quality | null = null;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    private readonly settings: ReadonlySignal<GraphicsSettings>,
    readonly autoQuality: AutoQuality,
  ) {
    this.webgl = new WebGLRenderer({ canvas, context });
    this.webgl.autoClear = false;
    this.webgl.info.autoReset = false;
    // Three applies this only to what is drawn on the canvas, which is the last pass.
    this.webgl.toneMapping = ACESFilmicToneMapping;
    this.mostSamples = mostSamples(this.webgl);
    this.measure();
    new ResizeObserver(() => this.measure()).observe(canvas);
  }

  get graphics(): GraphicsSettings {
    return this.settings.value;
  }

  get quality(): Quality {
    if (this.fixedQuality) return this.fixedQuality;
    return this.graphics.quality === 'auto'
      ? this.autoQuality.quality
      : QUALITIES[this.graphics.quality];
  }

  /** The share of its tier's width and height that the picture has. */
  get resolution(): number {
    return this.graphics.quality === 'auto' ? this.autoQuality.scale : 1;
  }

  /** Since the last `draw` began. */
  get drawCalls(): number {
    return this.webgl.info.render.calls;
  }

  get aspect(): number {
    const { x, y } = this.isDrawingSmall ? this.size : this.window;
    return x / y;
  }

  /** Takes the canvas's size now, without waiting for the browser to report a change. */
  measure(): void {
    this.window.set(Math.max(1, this.canvas.clientWidth), Math.max(1, this.canvas.clientHeight));
    this.fillsWindow = this.canvas.clientWidth >= innerWidth - 1;
  }

  /** Call as each of the display's frames begins. */
  noteFrame(now: number): void {
    this.autoQuality.noteFrame(now, this.hasDrawn && this.graphics.quality === 'auto');
    this.hasDrawn = false;
    this.hasFrameLoop = true;
  }

  cinematicCamera(view: View): CinematicCamera {
    return new CinematicCamera(view.rig);
  }

  /** A second scene may be dissolved over the first, by its `share`. `light` dims the whole picture. */
  draw(view: Drawable, over?: { scene: Drawable; share: number }, light = 1): void {
    this.hasDrawn = !this.fixedQuality;
    this.webgl.info.reset();
    this.webgl.toneMappingExposure = EXPOSURE * this.graphics.exposure * light;
    this.fitWindow();
    this.memory.show(view, over?.scene);
    this.drawView(this.picture, view);
    if (view.filter?.isActive) {
      fitTarget(this.spare, this.size, 1);
      view.filter.apply(this.webgl, this.picture, this.spare);
    } else this.spare.setSize(1, 1);
    if (over) {
      fitTarget(this.overlay, this.size, 1);
      this.drawView(this.overlay, over.scene);
      this.overlayShare.value = over.share;
      this.dissolve.apply(this.webgl, this.overlay, this.picture);
    } else this.overlay.setSize(1, 1);
    const { webgl, picture, size, quality, graphics } = this;
    this.bloom.present(webgl, picture, size, quality, graphics.bloom, view.bloomThreshold);
  }

  /** Draws a view as if `target` were the whole window. `update` must place it for that shape. */
  drawSmall(view: Drawable, target: WebGLRenderTarget, update: () => void): void {
    this.size.set(target.width, target.height);
    this.memory.keep(view);
    this.isDrawingSmall = true;
    try {
      update();
      this.drawView(target, view);
    } finally {
      this.isDrawingSmall = false;
    }
  }

  /** Does in steps what a view's first frame would do all at once. */
  *upload(view: Drawable, size: PaintingSize): Work<void> {
    if (view.detail) yield* view.detail.begin(this.quality.detail);
    yield* this.memory.upload(view, size);
  }

  /** Compiles a view's shaders, off the main thread where the browser can. */
  async compile({ scene, camera }: Drawable): Promise<void> {
    // A program for the canvas would have tone mapping in it.
    setTarget(this.webgl, this.picture);
    await this.webgl.compileAsync(scene, camera);
  }

  /** Draws a view once, out of sight, which compiles its shaders and uploads its textures. */
  warmUp(view: Drawable, update: () => void): void {
    this.overlay.setSize(WARM_UP_PIXELS, WARM_UP_PIXELS);
    // What is hidden now is drawn too, or it would be uploaded when it first shows.
    const hidden: Object3D[] = [];
    try {
      this.drawSmall(view, this.overlay, () => {
        update();
        view.scene.traverse((object) => object.visible || hidden.push(object));
        for (const object of hidden) object.visible = true;
      });
    } finally {
      for (const object of hidden) object.visible = false;
    }
  }

  drawInto(target: WebGLRenderTarget, scene: Object3D, camera: Camera): void {
    setTarget(this.webgl, target);
    this.webgl.clear();
    this.webgl.render(scene, camera);
  }

  private drawView(target: WebGLRenderTarget, view: Drawable): void {
    view.detail?.apply(this.quality.detail);
    view.prepare();
    this.drawInto(target, view.scene, view.camera);
  }

  private fitWindow(): void {
    const { canvas, size } = this;
    const { width, height } = this.window;
    const ratio = this.fixedQuality
      ? 1
      : pixelRatioFor(this.quality, width, height, devicePixelRatio, this.resolution);
    size.set(Math.max(1, Math.round(width * ratio)), Math.max(1, Math.round(height * ratio)));
    if (canvas.width !== size.x || canvas.height !== size.y)
      this.webgl.setSize(size.x, size.y, false);
    fitTarget(this.picture, size, 1);
    const samples = Math.min(this.quality.samples, this.mostSamples);
    if (this.picture.samples === samples) return;
    // Its buffers are made again when it is next drawn into.
    this.picture.dispose();
    this.picture.samples = samples;
  }
}

export async function createRenderer(
  canvas: HTMLCanvasElement,
  context: WebGL2RenderingContext,
  graphics: ReadonlySignal<GraphicsSettings>,
  tell: (message: string) => void,
): Promise<Renderer> {
  await loadDisplayFont();
  while (context.isContextLost())
    await new Promise((wake) =>
      canvas.addEventListener('webglcontextrestored', wake, { once: true }),
    );
  const names = context.getExtension('WEBGL_debug_renderer_info');
  const rendererName = String(
    context.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER),
  );
  const quality = guessQuality(rendererName, matchMedia('(pointer: coarse)').matches);
  const isSoftware = isSoftwareRenderer(rendererName);
  const autoQuality = new AutoQuality(QUALITIES[quality], isSoftware);
  if (isSoftware) void autoQuality.settled.then(() => tell(NO_ACCELERATION));
  return new Renderer(canvas, context, graphics, autoQuality);
}
