import { BufferGeometry, RenderTarget, Texture } from 'three';

export type Resource = BufferGeometry | Texture | RenderTarget;

/**
 * All that takes GPU memory and can be reached from `root`, except through `boundary`. It follows
 * every field, so that no view has a list to keep: a backdrop's scene and targets are found too.
 */
export function resourcesOf(root: object, boundary: object): Resource[] {
  const resources: Resource[] = [];
  const found = new Set([root]);
  for (const each of found) {
    if (each instanceof BufferGeometry || each instanceof Texture || each instanceof RenderTarget) {
      resources.push(each);
      if (each instanceof Texture && each.renderTarget) found.add(each.renderTarget);
    } else if (each !== boundary && !ArrayBuffer.isView(each)) {
      for (const value of Object.values(each))
        if (typeof value === 'object' && value !== null) found.add(value);
    }
  }
  return resources;
}
