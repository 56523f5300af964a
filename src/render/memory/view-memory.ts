// Two rules keep the GPU's memory level, however many views have been built. Only the views that
// fill the window, or are about to, have their paintings at full size. And beyond a few views, the
// one that was drawn longest ago gives everything back.
import { CanvasTexture, InstancedMesh, Material, type WebGLRenderer } from 'three';
import type { Work } from '../../platform/pacing';
import { itemAt, keepWhere } from '../../sim/data';
import type { Drawable } from '../view';
import { Painting, type PaintingSize } from './painting';
import { resourcesOf } from './resources';

/** The showcase's tour, which is one more than the hall and a view for each of its cabinets. */
const MOST_VIEWS = 7;
/** A view that was drawn this recently stays, so that a longer row of cabinets would still work. */
const RECENT_FRAMES = 60;

interface Held {
  view: Drawable;
  paintings: Painting[];
  /** The last frame in which it was wanted. */
  usedAt: number;
}

/** Materials that draw into a view's own textures are in no scene, so every field is followed. */
function reachableFrom(root: object, boundary: object): Set<object> {
  const found = new Set([root]);
  for (const each of found) {
    if (each === boundary || ArrayBuffer.isView(each)) continue;
    const values: unknown[] = each instanceof Map ? [...each.values()] : Object.values(each);
    for (const value of values) if (value instanceof Object) found.add(value);
  }
  return found;
}

export class ViewMemory {
  private readonly held: Held[] = [];
  /** They outlive a view's place in `held`, because they know its full-size canvases. */
  private readonly paintings = new WeakMap<CanvasTexture, Painting>();
  private frame = 0;

  constructor(private readonly renderer: { webgl: Pick<WebGLRenderer, 'initTexture'> }) {}

  /** Sends a view's paintings to the GPU one at a time, which its first frame would do all at once. */
  *upload(view: Drawable, size: PaintingSize): Work<void> {
    for (const painting of this.use(view).paintings)
      yield painting.upload(this.renderer.webgl, size);
  }

  /** Call before each frame in which a view is drawn small. */
  keep(view: Drawable): void {
    this.use(view);
  }

  /** Call before each frame while a view is soon to fill the window, so that it will not stall then. */
  expect(view: Drawable): void {
    const { paintings } = this.use(view);
    for (let index = 0; index < paintings.length; index++)
      itemAt(paintings, index).fullAt = this.frame;
  }

  /** Call as a frame is drawn. A dissolve hides the few frames that its two views take to sharpen. */
  show(view: Drawable, over?: Drawable): void {
    this.expect(view);
    if (over) this.expect(over);
    else while (this.resizeOne(this.use(view)));
    for (let index = 0; index < this.held.length; index++)
      if (this.resizeOne(itemAt(this.held, index))) break;
    if (this.held.length > MOST_VIEWS) this.releaseOldest();
    this.frame++;
  }

  /** Takes a view off the GPU. Three.js sends it all again if it is ever drawn. */
  evict(view: Drawable): void {
    keepWhere(this.held, (held) => held.view !== view);
    for (const resource of resourcesOf(view, this.renderer)) resource.dispose();
  }

  /** Gives back all that a view holds, its shaders too. For one that will never be drawn again. */
  release(view: Drawable): void {
    this.evict(view);
    // Three.js keeps every material that it has compiled, and so whatever that refers to.
    for (const each of reachableFrom(view, this.renderer))
      if (each instanceof Material || each instanceof InstancedMesh) each.dispose();
  }

  private use(view: Drawable): Held {
    let index = 0;
    while (index < this.held.length && itemAt(this.held, index).view !== view) index++;
    const held = (this.held[index] ??= this.hold(view));
    held.usedAt = this.frame;
    return held;
  }

  private hold(view: Drawable): Held {
    const paintings = resourcesOf(view, this.renderer)
      .filter((resource) => resource instanceof CanvasTexture)
      .map((texture) => {
        const painting = this.paintings.get(texture) ?? new Painting(texture);
        this.paintings.set(texture, painting);
        return painting;
      });
    return { view, paintings, usedAt: this.frame };
  }

  /** False if all of its paintings are as they should be. */
  private resizeOne({ paintings }: Held): boolean {
    for (let index = 0; index < paintings.length; index++) {
      const painting = itemAt(paintings, index);
      const size = painting.fullAt === this.frame ? 'full' : 'small';
      if (painting.isAt(size)) continue;
      painting.upload(this.renderer.webgl, size);
      return true;
    }
    return false;
  }

  private releaseOldest(): void {
    const oldest = this.held.reduce((one, other) => (other.usedAt < one.usedAt ? other : one));
    if (this.frame - oldest.usedAt >= RECENT_FRAMES) this.evict(oldest.view);
  }
}
