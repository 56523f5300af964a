// Three's renderer holds the code and shaders of every material, light and texture that Three has.
// A feature is cut only while the arcade does not name it, so a new one works as it does in development.
import { ShaderChunk, ShaderLib } from 'three';
import type { LibrarySource } from './library-source.ts';
import { anyOf, anyWord } from './patterns.ts';

interface Feature {
  /** Code that uses the feature has one of these in it. */
  signs: RegExp;
  /** Its entries in `ShaderLib` and `UniformsLib`. */
  shaders?: string[];
  /** Its pieces of the shaders that stay. All of their code is behind an `#ifdef`. */
  chunks?: RegExp;
  /** Its entries among a program's parameters, which are read as unset. None may be one that `setProgram` compares. */
  parameters?: RegExp;
  cut?(source: LibrarySource): void;
}

/** Three tells a kind of thing by a flag, which is undefined on every other kind. */
function neverMade(source: LibrarySource, ...kinds: string[]): void {
  for (const kind of kinds) source.assume(new RegExp(`[\\w.]+\\.is${kind}`), 'undefined');
}

const LIT = [
  'Standard',
  'Physical',
  'Lambert',
  'Phong',
  'Toon',
  'Matcap',
  'Normal',
  'Depth',
  'Distance',
];
/** What only those materials have. */
const SURFACE = anyOf(String.raw`
  (anisotropy|clearcoat|diffuseRoughness|dispersion|retrorefl|iridescence|sheen|transmission|matcap)\w*
  (bump|normal|packedNormal|displacement|emissive|metalness|roughness|thickness|gradient)Map\w*
  specular(Color|Intensity)Map\w*`);

const FEATURES: Feature[] = [
  {
    // Lights, shadows, and the materials that take them.
    signs:
      anyWord(String.raw`Mesh(?!Basic)[A-Z][a-z]+Material ShadowMaterial shadowMap lights:\strue
      (Ambient|Directional|Hemisphere|Point|RectArea|Spot|Sun)Light LightProbe\w*`),
    shaders:
      `lambert phong standard physical toon matcap depth normal distance shadow lights emissivemap
      bumpmap normalmap displacementmap roughnessmap metalnessmap gradientmap`.split(/\s+/),
    parameters: new RegExp(`${SURFACE}|num\\w*Light\\w*|shadowMap\\w+`),
    cut(source) {
      neverMade(source, ...LIT.map((kind) => `Mesh${kind}Material`), 'ShadowMaterial', 'Light');
      source.assume(new RegExp(`material\\.${SURFACE}`), 'undefined');
      source.assume(/materialProperties\.needsLights|m_uniforms\.dfgLUT/, 'undefined');
      source.assume(/transmissiveObjects\.length/, '0');
      source.rewrite('ShaderLib.physical = {', 'if (false) ShaderLib.physical = {');
      source.replace('WebGLShadowMap', 'function WebGLShadowMap() { this.render = () => {}; }');
      source.replace(
        'WebGLLights',
        'function WebGLLights() { return { setup() {}, setupView() {}, state: { version: 0 } }; }',
      );
      source.replace(
        'replaceLightNums',
        String.raw`function replaceLightNums(shader) { return shader.replace(/\bNUM_\w*LIGHT\w*/g, '0'); }`,
      );
    },
  },
  {
    // Lines, points and sprites.
    signs:
      /\b((LineBasic|LineDashed|Points|Sprite)Material|Line(Segments|Loop)?|Points|Sprite)\b[^;]*from 'three'/,
    shaders: ['points', 'dashed', 'sprite'],
    cut: (source) =>
      neverMade(
        source,
        'Line',
        'Points',
        'Sprite',
        'LineBasicMaterial',
        'PointsMaterial',
        'SpriteMaterial',
      ),
  },
  {
    // Meshes that are skinned or batched.
    signs: /\b(SkinnedMesh|BatchedMesh)\b/,
    chunks: /skin|batching/,
    cut: (source) => neverMade(source, 'SkinnedMesh', 'BatchedMesh'),
  },
  {
    // Morph targets.
    signs: /\.morphAttributes\.\w+ = |\bsetMorphAt\b/,
    chunks: /morph/,
    cut(source) {
      source.assume(/(geometry\.)?morphAttributes\.(position|normal|color)/, 'undefined');
      source.replace('WebGLMorphtargets', 'function WebGLMorphtargets() {}');
    },
  },
  {
    // Cube maps, environment maps, and a picture as a scene's background.
    signs:
      /\b(Cube(Depth)?Texture|WebGLCubeRenderTarget|samplerCube|envMap|scene\.environment)\b|\.background = (?!new Color)/,
    shaders: ['background', 'backgroundCube', 'cube', 'equirect'],
    chunks: /envmap/,
    parameters: /envMap\w*/,
    cut(source) {
      neverMade(source, 'WebGLCubeRenderTarget', 'CubeTexture');
      source.assume(/background\.isTexture/, 'undefined');
      source.leaveOutOf('WebGLTextures', ['uploadCubeTexture']);
      source.replace(
        'WebGLEnvironments',
        'function WebGLEnvironments() { return { get: () => null, dispose() {} }; }',
      );
    },
  },
  {
    // Textures other than flat pictures and data.
    signs:
      /\b((Compressed\w*|Data3D|DataArray|Video\w*|Framebuffer|External|HTML)Texture|WebGL(3D|Array)RenderTarget)\b/,
    cut(source) {
      const kinds = [
        'Compressed',
        'CompressedArray',
        'Data3D',
        'DataArray',
        'Video',
        'Framebuffer',
        'External',
        'HTML',
      ];
      neverMade(
        source,
        ...kinds.map((kind) => `${kind}Texture`),
        'WebGL3DRenderTarget',
        'WebGLArrayRenderTarget',
      );
      source.assume(/p === \w+_(S3TC|PVRTC|ETC\d|EAC|ASTC|BPTC|RGTC\d)_\w*Format/, 'false');
    },
  },
  {
    // Clipping planes.
    signs: /\bclippingPlanes\b/,
    chunks: /clipping_planes/,
    cut: (source) =>
      source.replace(
        'WebGLClipping',
        `function WebGLClipping() {
          this.uniform = { value: null, needsUpdate: false };
          this.numPlanes = this.numIntersection = 0;
          this.init = () => false;
        }`,
      ),
  },
  {
    // Uniform buffers.
    signs: /\bUniformsGroup\b/,
    cut: (source) =>
      source.replace(
        'WebGLUniformsGroups',
        'function WebGLUniformsGroups() { this.dispose = () => {}; }',
      ),
  },
  { signs: /\bArrayCamera\b/, cut: (source) => neverMade(source, 'ArrayCamera') },
  { signs: /\bFog(Exp2)?\b/, chunks: /fog/ },
  { signs: /\baoMap\b/, chunks: /aomap/ },
  { signs: /\balphaHash\b/, chunks: /alphahash/ },
  { signs: /\blogarithmicDepthBuffer\b/, chunks: /logdepthbuf/ },
];

/** Methods of the renderer that nothing in Three calls. */
const RENDERER_EXTRAS =
  `setEffects setNodesHandler setDrawingBufferSize setRenderTargetTextures setRenderTargetFramebuffer
  readRenderTargetPixels readRenderTargetPixelsAsync copyFramebufferToTexture copyTextureToTexture
  resetState`.split(/\s+/);

/** The renderer adds these to every shader. */
const ALWAYS = '#include <tonemapping_pars_fragment> #include <colorspace_pars_fragment>';

/** The chunks that this text names or includes, with theirs. */
function chunksIn(text: string, found = new Set<string>()): Set<string> {
  for (const [, name = ''] of text.matchAll(/(?:#include +<|ShaderChunk\.)(\w+)/g)) {
    if (found.has(name) || !(name in ShaderChunk)) continue;
    found.add(name);
    chunksIn(ShaderChunk[name as keyof typeof ShaderChunk], found);
  }
  return found;
}

function cutShaders(source: LibrarySource, unused: Feature[], users: string): void {
  const cut = unused.flatMap(({ shaders = [] }) => shaders);
  for (const table of ['ShaderLib', 'UniformsLib'])
    source.removeEntries(table, (key) => cut.includes(key));
  const kept = Object.entries(ShaderLib)
    .filter(([name]) => !cut.includes(name))
    .flatMap(([, shader]) => [shader.vertexShader, shader.fragmentShader]);
  const ownChunks = chunksIn(users);
  const needed = chunksIn([ALWAYS, users, ...kept].join());
  const isWhole = (key: string): boolean =>
    kept.includes(ShaderChunk[key as keyof typeof ShaderChunk]);
  source.removeEntries('ShaderChunk', (key) => !needed.has(key) && !isWhole(key));
  for (const key of needed)
    if (!ownChunks.has(key) && unused.some(({ chunks }) => chunks?.test(key)))
      source.rewrite(`${key}: ${key},`, `${key}: '',`);
}

/** `users` is all the code and shaders that use Three. */
export function cutUnusedFeatures(source: LibrarySource, users: string): void {
  const unused = FEATURES.filter(({ signs }) => !signs.test(users));
  for (const { cut, parameters } of unused) {
    cut?.(source);
    if (!parameters) continue;
    source.assume(new RegExp(`parameters\\.(${parameters.source})`), 'undefined');
    source.removeEntries('parameters', (key) => new RegExp(`^(${parameters.source})$`).test(key));
  }
  cutShaders(source, unused, users);
  source.leaveOutOf(
    'WebGLRenderer',
    RENDERER_EXTRAS.filter((name) => !users.includes(name)),
  );
}
