// A canvas to paint textures on, in a scene's own units with y up.
import { CanvasTexture, SRGBColorSpace, type BufferGeometry } from 'three';
import { optional } from '../../platform/optional';
import { TAU, type Point } from '../../sim/math';

export interface Area {
  left: number;
  bottom: number;
  width: number;
  height: number;
}

type Ink = string | CanvasGradient;

export interface Font {
  family: string;
  weight: number;
}

export interface Lettering {
  /** By default the painter's. */
  font?: Font;
  /** Several colours run from the top of the letters to the bottom. */
  colour: string | readonly string[];
  /** Outlines, widest first, as a colour and a share of the letters' size. */
  outlines?: readonly (readonly [string, number])[];
  angle?: number;
  slant?: number;
  /** Makes the letters taller, to read well from a low camera. */
  stretch?: number;
}

/** Text is set at this size and scaled, because browsers snap very small fonts. */
const FONT_SIZE = 60;
const DISPLAY_FONT: Font = { family: 'Figures, Orbitron', weight: 900 };

function cssFont({ family, weight }: Font): string {
  return `${weight} ${FONT_SIZE}px ${family}, sans-serif`;
}

/** Where web fonts are blocked, signs are lettered in the system's. */
export async function loadDisplayFont(): Promise<void> {
  // Only the faces that this text needs are loaded.
  await optional(() => document.fonts.load(cssFont(DISPLAY_FONT), 'A0'));
}

/** For a font that only some scenes use. Its family is one word. */
export async function loadFont({ family, weight }: Font, url: string): Promise<void> {
  await optional(async () => {
    const face = new FontFace(family, `url("${url}")`, { weight: String(weight) });
    document.fonts.add(await face.load());
  });
}

export function createCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  // Painted in software: a GPU canvas is slow to read back, and is lost with the context.
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** A `#rrggbb` colour with an opacity. */
export function faded(colour: string, opacity: number): string {
  return (
    colour +
    Math.round(opacity * 255)
      .toString(16)
      .padStart(2, '0')
  );
}

function withStops(gradient: CanvasGradient, colours: readonly string[]): CanvasGradient {
  for (const [index, colour] of colours.entries())
    gradient.addColorStop(index / (colours.length - 1), colour);
  return gradient;
}

export class CanvasPainter {
  readonly context: CanvasRenderingContext2D;
  /** It is uploaded when first drawn, so painting may go on after a material has taken it. */
  readonly texture: CanvasTexture;
  font = DISPLAY_FONT;

  constructor(
    readonly area: Area,
    private readonly pixelsPerUnit: number,
    anisotropy = 1,
  ) {
    const { left, bottom, width, height } = area;
    this.context = createCanvas(
      Math.round(width * pixelsPerUnit),
      Math.round(height * pixelsPerUnit),
    );
    this.context.scale(pixelsPerUnit, -pixelsPerUnit);
    this.context.translate(-left, -bottom - height);
    this.context.lineJoin = this.context.lineCap = 'round';
    this.texture = new CanvasTexture(this.context.canvas);
    this.texture.colorSpace = SRGBColorSpace;
    this.texture.anisotropy = anisotropy;
  }

  /** Maps the paint onto a geometry by its x and y, as if projected from above. */
  project(geometry: BufferGeometry): BufferGeometry {
    const { left, bottom, width, height } = this.area;
    const position = geometry.getAttribute('position');
    const uv = geometry.getAttribute('uv');
    for (let index = 0; index < position.count; index++) {
      uv.setXY(
        index,
        (position.getX(index) - left) / width,
        (position.getY(index) - bottom) / height,
      );
    }
    return geometry;
  }

  /** Shows one area of the paint on a geometry whose own u and v run from 0 to 1. */
  stretch(geometry: BufferGeometry, shown: Area): BufferGeometry {
    const { left, bottom, width, height } = this.area;
    const uv = geometry.getAttribute('uv');
    for (let index = 0; index < uv.count; index++) {
      uv.setXY(
        index,
        (shown.left + uv.getX(index) * shown.width - left) / width,
        (shown.bottom + uv.getY(index) * shown.height - bottom) / height,
      );
    }
    return geometry;
  }

  line(points: readonly Point[]): this {
    this.context.beginPath();
    for (const { x, y } of points) this.context.lineTo(x, y);
    return this;
  }

  polygon(points: readonly Point[]): this {
    this.line(points).context.closePath();
    return this;
  }

  circle({ x, y }: Point, radius: number, from = 0, to = TAU): this {
    this.context.beginPath();
    this.context.arc(x, y, radius, from, to);
    return this;
  }

  box({ left, bottom, width, height }: Area = this.area, rounding = 0): this {
    this.context.beginPath();
    this.context.roundRect(left, bottom, width, height, rounding);
    return this;
  }

  fill(ink: Ink): this {
    this.context.fillStyle = ink;
    this.context.fill();
    return this;
  }

  stroke(ink: Ink, width: number, dashes: number[] = []): this {
    const { context } = this;
    context.strokeStyle = ink;
    context.lineWidth = width;
    context.lineCap = dashes.length > 0 ? 'butt' : 'round';
    context.setLineDash(dashes);
    context.stroke();
    return this;
  }

  /** Paints only inside the present shape. */
  inside(paint: () => void): this {
    this.context.save();
    this.context.clip();
    paint();
    this.context.restore();
    return this;
  }

  /** Paints with the origin moved and turned. */
  at({ x, y }: Point, angle: number, paint: () => void): this {
    this.context.save();
    this.context.translate(x, y);
    this.context.rotate(angle);
    paint();
    this.context.restore();
    return this;
  }

  /** Whatever is painted here spreads a soft edge of `colour`: a shadow or a halo. */
  blurred(colour: string, radius: number, paint: () => void): this {
    this.context.save();
    this.context.shadowColor = colour;
    this.context.shadowBlur = radius * this.pixelsPerUnit;
    paint();
    this.context.restore();
    return this;
  }

  linear(from: Point, to: Point, ...colours: string[]): CanvasGradient {
    return withStops(this.context.createLinearGradient(from.x, from.y, to.x, to.y), colours);
  }

  radial({ x, y }: Point, radius: number, ...colours: string[]): CanvasGradient {
    return withStops(this.context.createRadialGradient(x, y, 0, x, y, radius), colours);
  }

  glow(centre: Point, radius: number, colour: string, opacity = 1): this {
    const stops = [1, 0.6, 0.3, 0.1, 0].map((share) => faded(colour, share * opacity));
    return this.circle(centre, radius).fill(this.radial(centre, radius, ...stops));
  }

  image(source: CanvasImageSource, { left, bottom, width, height }: Area = this.area): this {
    this.context.drawImage(source, left, bottom, width, height);
    return this;
  }

  /** At a size of 1, with its widest outline. */
  textWidth(words: string, lettering?: Lettering): number {
    this.context.font = cssFont(lettering?.font ?? this.font);
    return this.context.measureText(words).width / FONT_SIZE + (lettering?.outlines?.[0]?.[1] ?? 0);
  }

  text(words: string, centre: Point, size: number, lettering: Lettering): this {
    const { context } = this;
    const { colour, outlines = [], angle = 0, slant = 0, stretch = 1 } = lettering;
    const scale = size / FONT_SIZE;
    const baseline = FONT_SIZE * 0.36;
    return this.at(centre, angle, () => {
      context.transform(scale, 0, -slant * scale, -scale * stretch, 0, 0);
      context.font = cssFont(lettering.font ?? this.font);
      context.textAlign = 'center';
      context.setLineDash([]);
      for (const [ink, width] of outlines) {
        context.strokeStyle = ink;
        context.lineWidth = width * FONT_SIZE;
        context.strokeText(words, 0, baseline);
      }
      context.fillStyle =
        typeof colour === 'string'
          ? colour
          : this.linear({ x: 0, y: -baseline }, { x: 0, y: baseline }, ...colour);
      context.fillText(words, 0, baseline);
    });
  }
}

export function around({ x, y }: Point, width: number, height = width): Area {
  return { left: x - width / 2, bottom: y - height / 2, width, height };
}
