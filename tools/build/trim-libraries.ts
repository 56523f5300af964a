// The bundler keeps whatever a used class mentions. For Three.js and cannon-es that is a great deal
// that the arcade never calls, so it is cut out here. The development server cuts nothing.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { LibrarySource } from './library-source.ts';

/** The built-in materials that views may use, as `ShaderLib` names them. */
const MATERIALS = ['basic'];

/** What `WebGLRenderer` asks of its XR manager while no headset is in use. */
const NO_XR = `class WebXRManager extends EventDispatcher {
  enabled = false;
  isPresenting = false;
  getEnvironmentBlendMode() {}
  setAnimationLoop() {}
  dispose() {}
}`;

const NO_SHADOWS = `function WebGLShadowMap() {
  this.enabled = false;
  this.render = () => {
    if (this.enabled) throw new Error('Shadows are left out by tools/build/trim-libraries.ts.');
  };
}`;

/** A scene has at most about a hundred things to draw. */
const INSERTION_SORT = `function insertionSort(items, compare) {
  for (let next = 1; next < items.length; next++) {
    const item = items[next];
    let place = next;
    for (; place > 0 && compare(items[place - 1], item) > 0; place--) items[place] = items[place - 1];
    items[place] = item;
  }
}`;

function namesIn(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([, name]) => name ?? '');
}

const includesOf = (shader: string): string[] => namesIn(shader, /#include +<(\w+)>/g);

function arcadeShaders(): string[] {
  return readdirSync('shaders', { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'));
}

/** Those of `MATERIALS`, of the arcade's shaders and of every program's prefix, and all that they include. */
function usedChunks(source: LibrarySource): Set<string> {
  const materials = source.properties('ShaderLib');
  const chunks = source.properties('ShaderChunk');
  const used = new Set([
    ...MATERIALS.flatMap((name) => namesIn(materials.get(name) ?? '', /ShaderChunk\.(\w+)/g)),
    ...namesIn(source.code, /ShaderChunk\[ '(\w+)' \]/g),
    ...arcadeShaders().flatMap(includesOf),
  ]);
  for (const name of used)
    for (const included of includesOf(source.string(chunks.get(name) ?? name))) used.add(included);
  return used;
}

/** `Array.sort` leaves about 1 kB of garbage a call, and each scene that is drawn makes two calls. */
function sortWithoutGarbage(source: LibrarySource): void {
  source.rewrite('function WebGLRenderList() {', `${INSERTION_SORT} function WebGLRenderList() {`);
  source.rewrite('opaque.sort( ', 'insertionSort( opaque, ');
  source.rewrite('transparent.sort( ', 'insertionSort( transparent, ');
  // A fraction that is returned would be boxed.
  for (const gap of ['a.z - b.z', 'b.z - a.z'])
    source.rewrite(`return ${gap};`, `return Math.sign(${gap});`);
}

function trimThree(source: LibrarySource): void {
  sortWithoutGarbage(source);
  source.keepProperties('ShaderChunk', usedChunks(source));
  source.keepProperties('ShaderLib', new Set(MATERIALS));
  source.removeAssignment('ShaderLib.physical');
  source.replace('WebXRManager', NO_XR);
  source.replace('WebGLShadowMap', NO_SHADOWS);
  // The basic material is given this table too, but only physical ones read it.
  source.replace('getDFGLUT', 'function getDFGLUT() { return null; }');
  // Environment maps, and Three's own post-processing.
  source.leaveOut('PMREMGenerator', 'BackgroundBlurGenerator', 'WebGLCubeRenderTarget');
  source.leaveOut('WebGLOutput');
}

/** Pinball finds its own contacts, casts no rays, and has only spheres and a particle. */
function trimCannon(source: LibrarySource): void {
  source.keepMethods('Narrowphase', []);
  source.removeMethods('World', ['rayTest', 'raycastAll', 'raycastAny', 'raycastClosest']);
  source.leaveOut('ConvexPolyhedron', 'Ray');
  source.markScratchObjects();
}

/** `release` is the one whose code was read to choose the cuts. Another stops the build. */
const LIBRARIES = [
  { name: 'three', release: '0.188', file: 'build/three.module.js', trim: trimThree },
  { name: 'cannon-es', release: '0.20', file: 'dist/cannon-es.js', trim: trimCannon },
];

export function trimLibraries(): Plugin {
  return {
    name: 'trim-libraries',
    apply: 'build',
    enforce: 'pre',
    transform(code, id) {
      const library = LIBRARIES.find(({ name, file }) => id.endsWith(`/${name}/${file}`));
      if (!library) return null;
      const { name, release, file, trim } = library;
      const manifest = readFileSync(`${id.slice(0, -file.length)}package.json`, 'utf8');
      const { version } = JSON.parse(manifest) as { version: string };
      if (!version.startsWith(`${release}.`))
        throw new Error(`Check tools/build/trim-libraries.ts against ${name} ${version}.`);
      const source = new LibrarySource(id, code);
      trim(source);
      return { code: source.toString(), map: null };
    },
  };
}
