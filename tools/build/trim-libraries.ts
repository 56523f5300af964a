// The bundler keeps whatever a used class mentions. Three's support for headsets, cannon-es's own collision
// tests and most of Mediabunny's codecs are never called, so they are cut out here. The development server cuts nothing.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import { LibrarySource } from './library-source.ts';
import { cutUnusedFeatures } from './three-features.ts';
import { trimMediabunny } from './trim-mediabunny.ts';
import { unusedMethods } from './unused-methods.ts';

/** What `WebGLRenderer` asks of its XR manager while no headset is in use. */
const NO_XR = `class WebXRManager extends EventDispatcher {
  enabled = false;
  isPresenting = false;
  getEnvironmentBlendMode() {}
  setAnimationLoop() {}
  dispose() {}
}`;

/** Three's advice to programmers, who get it from the development server. Its errors stay. */
const WARNINGS = ['warn', 'warnOnce'];

/** A scene has at most about a hundred things to draw. */
const INSERTION_SORT = `function insertionSort(items, compare) {
  for (let next = 1; next < items.length; next++) {
    const item = items[next];
    let place = next;
    for (; place > 0 && compare(items[place - 1], item) > 0; place--) items[place] = items[place - 1];
    items[place] = item;
  }
}`;

/** `Array.sort` leaves about 1 kB of garbage a call, and each scene that is drawn makes two calls. */
function sortWithoutGarbage(source: LibrarySource): void {
  source.rewrite('function WebGLRenderList() {', `${INSERTION_SORT} function WebGLRenderList() {`);
  source.rewrite('opaque.sort( ', 'insertionSort( opaque, ');
  source.rewrite('transparent.sort( ', 'insertionSort( transparent, ');
  // A fraction that is returned would be boxed.
  for (const gap of ['a.z - b.z', 'b.z - a.z'])
    source.rewrite(`return ${gap};`, `return Math.sign(${gap});`);
}

/** A fraction that is passed to the browser would be boxed, so a vector goes in a typed array. */
function sendVectorsWithoutGarbage(source: LibrarySource): void {
  source.rewrite('const mat2array =', 'const vec3array = new Float32Array(3); const mat2array =');
  for (const [a, b, c] of ['xyz', 'rgb'])
    source.rewrite(
      `gl.uniform3f( this.addr, v.${a}, v.${b}, v.${c} );`,
      `vec3array[0] = v.${a}; vec3array[1] = v.${b}; vec3array[2] = v.${c};
      gl.uniform3fv(this.addr, vec3array);`,
    );
}

/** Lines stay as they are, because Three finds its includes and loops by them. */
function withoutPadding(shader: string): string {
  return shader.replace(/^\t+|(?<=[([,]) | (?=[)\]])/gm, '');
}

function trimThree(source: LibrarySource): void {
  cutUnusedFeatures(source, usersOfThree() + sourcesIn('shaders'));
  sortWithoutGarbage(source);
  sendVectorsWithoutGarbage(source);
  source.rewriteTexts(withoutPadding);
  source.replace('WebXRManager', NO_XR);
  source.assume(/xr\.(enabled|isPresenting)|\w+\.isXRRenderTarget/, 'false');
  // It is behind `setEffects`, and the renderer has a target of its own for that.
  source.leaveOut('WebGLOutput');
  // They blur environment maps, and metal here reflects a room that its shader works out.
  source.leaveOut('PMREMGenerator', 'BackgroundBlurGenerator');
  source.markCalls(...WARNINGS);
}

const THREE = 'node_modules/three';

function sourcesIn(folder: string): string {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(tsx?|vert|frag|glsl)$/.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8'))
    .join('\n');
}

/** The arcade's code, and the add-ons that it imports, with theirs. */
function usersOfThree(): string {
  const own = sourcesIn('src');
  const addOns = new Set(
    [...own.matchAll(/'three\/(?:addons|examples\/jsm)\/(.+?)'/g)].map(
      ([, path]) => `${THREE}/examples/jsm/${path}`,
    ),
  );
  let text = own;
  for (const file of addOns) {
    const code = readFileSync(file, 'utf8');
    for (const [, path = ''] of code.matchAll(/^(?:import|export|}).* from '(\..+?)'/gm))
      addOns.add(join(dirname(file), path));
    text += code;
  }
  return text;
}

/** Only what nothing names is dropped, so a method is there as soon as the arcade calls it. */
function trimThreeCore(source: LibrarySource): void {
  const files = ['three.core.js', 'three.module.js'].map((name) => `${THREE}/build/${name}`);
  const modules = Object.fromEntries(files.map((file) => [file, readFileSync(file, 'utf8')]));
  const users = usersOfThree();
  source.removeEverywhere(unusedMethods(modules, users));
  // Stages give their colours as numbers, so only code can name one.
  source.removeEntries('_colorKeywords', (quotedName) => !users.includes(quotedName));
  source.markClasses();
  source.markScratchObjects();
  source.markCalls(...WARNINGS);
}

const PHYSICS = 'src/games/pinball/rules/physics';
/** Methods that a step of the world never calls. One that the physics comes to call is kept. */
const CANNON_EXTRAS =
  `fixedStep removeContactMaterial addContactMaterial removeBody removeConstraint
  addConstraint resize release removeEquation volume calculateLocalInertia getImpactVelocityAlongNormal
  multiplyElement disable enable aabbQuery boundingSphereCheck makePairsUnique getVelocityAtWorldPoint
  applyLocalImpulse applyImpulse applyTorque applyLocalForce applyForce removeShape vectorToWorldFrame
  pointToWorldFrame vectorToLocalFrame pointToLocalFrame forEachWorldCorner getSideNormals clone
  setFromEuler toEuler inverse setFromVectors toAxisAngle setFromAxisAngle toArray removeEventListener
  hasEventListener addEventListener overlapsRay toWorldFrame toLocalFrame getCorners contains
  setFromPoints isAntiparallelTo almostZero almostEquals tangents isZero distanceSquared unit crossmat
  reverse smult getTrace setTrace identity conjugate`.split(/\s+/);

/** Pinball finds its own contacts, casts no rays, and has only spheres and a particle. */
function trimCannon(source: LibrarySource): void {
  source.keepMethods('Narrowphase', []);
  source.removeMethods('World', ['rayTest', 'raycastAll', 'raycastAny', 'raycastClosest']);
  source.leaveOut('ConvexPolyhedron', 'Ray');
  const physics = readdirSync(PHYSICS)
    .map((file) => readFileSync(`${PHYSICS}/${file}`, 'utf8'))
    .join();
  source.removeEverywhere(CANNON_EXTRAS.filter((name) => !physics.includes(`.${name}(`)));
  source.markScratchObjects();
}

/** Its stylesheet is imported as a file, which a strict policy allows, and no knob is a colour. */
function trimGui(source: LibrarySource): void {
  source.rewrite('_injectStyles( stylesheet );', '');
  if (!/\.addColor\(/.test(sourcesIn('src'))) source.leaveOut('ColorController');
}

interface Library {
  name: string;
  /** The one whose code was read to choose the cuts. Another stops the build. */
  release: string;
  /** A module, or a folder of them. */
  path: string;
  trim(source: LibrarySource): void;
}

const LIBRARIES: Library[] = [
  { name: 'three', release: '0.188', path: 'build/three.module.js', trim: trimThree },
  { name: 'three', release: '0.188', path: 'build/three.core.js', trim: trimThreeCore },
  { name: 'cannon-es', release: '0.20', path: 'dist/cannon-es.js', trim: trimCannon },
  { name: 'lil-gui', release: '0.21', path: 'dist/lil-gui.esm.js', trim: trimGui },
  { name: 'mediabunny', release: '1.66', path: 'dist/modules/src/', trim: trimMediabunny },
];

export function trimLibraries(): Plugin {
  return {
    name: 'trim-libraries',
    apply: 'build',
    enforce: 'pre',
    transform(code, id) {
      const library = LIBRARIES.find(({ name, path }) => id.includes(`/${name}/${path}`));
      if (!library) return null;
      const { name, release, path, trim } = library;
      const manifest = readFileSync(`${id.slice(0, id.lastIndexOf(path))}package.json`, 'utf8');
      const { version } = JSON.parse(manifest) as { version: string };
      if (!version.startsWith(`${release}.`))
        throw new Error(`Check tools/build/trim-libraries.ts against ${name} ${version}.`);
      const source = new LibrarySource(id, code);
      trim(source);
      return { code: source.toString(), map: null };
    },
  };
}
