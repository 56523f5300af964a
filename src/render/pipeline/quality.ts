export const QUALITY_NAMES = ['low', 'medium', 'high'] as const;
export type QualityName = (typeof QUALITY_NAMES)[number];

export interface Detail {
  /** How far a mesh may stray from its shape to lose triangles, in pixels at 720p. */
  meshError: number;
  /** Light at vertices, plainer filtering, and the `IS_SIMPLE` branches of shaders. */
  simpleShading: boolean;
  /** Whether crowds and the like are drawn only in part. */
  isThinned: boolean;
}

export const DETAILS = {
  full: { meshError: 0, simpleShading: false, isThinned: false },
  simple: { meshError: 1.2, simpleShading: true, isThinned: false },
  coarse: { meshError: 4, simpleShading: true, isThinned: true },
} as const satisfies Record<string, Detail>;

export interface Quality {
  /** The drawing buffer is held to both, however dense or large the screen is. */
  pixelRatio: number;
  pixels: number;
  /** Multisampling; 0 is off. */
  samples: number;
  /** How many times smaller than the picture the first bloom level is, and how many there are. */
  bloomShrink: number;
  bloomLevels: number;
  anisotropy: number;
  reflections: boolean;
  /** The most pixels from top to bottom of a blurred backdrop. */
  backdropHeight: number;
  detail: Detail;
}

export const QUALITIES: Readonly<Record<QualityName, Quality>> = {
  low: {
    pixelRatio: 1,
    pixels: 1280 * 720,
    samples: 0,
    bloomShrink: 4,
    bloomLevels: 3,
    anisotropy: 1,
    backdropHeight: 180,
    detail: DETAILS.simple,
    reflections: false,
  },
  medium: {
    pixelRatio: 2,
    pixels: 1920 * 1080,
    samples: 4,
    bloomShrink: 2,
    bloomLevels: 5,
    anisotropy: 4,
    backdropHeight: 300,
    detail: DETAILS.full,
    reflections: false,
  },
  high: {
    pixelRatio: 2,
    pixels: 2560 * 1440,
    samples: 4,
    bloomShrink: 2,
    bloomLevels: 5,
    anisotropy: 8,
    backdropHeight: 300,
    detail: DETAILS.full,
    reflections: true,
  },
};

/** With fewer, no game can be read. */
const FEWEST_PIXELS = 256 * 144;

/** `scale` is automatic quality's. */
export function pixelRatioFor(
  quality: Quality,
  width: number,
  height: number,
  device: number,
  scale = 1,
): number {
  const ratioFor = (pixels: number): number => Math.sqrt(pixels / (width * height));
  const full = Math.min(device, quality.pixelRatio, ratioFor(quality.pixels));
  return Math.max(scale * full, Math.min(full, ratioFor(FEWEST_PIXELS)));
}

export function isSoftwareRenderer(rendererName: string): boolean {
  return /swiftshader|llvmpipe|software|basic render/i.test(rendererName);
}

export function guessQuality(rendererName: string, isTouchScreen: boolean): QualityName {
  if (isSoftwareRenderer(rendererName)) return 'low';
  return isTouchScreen ? 'medium' : 'high';
}
