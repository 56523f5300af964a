// Words and figures from one atlas of glyphs, so that a changing score repaints nothing.
import type { Color, Texture } from 'three';
import fragmentShader from '../../../../../shaders/games/chomp/rush/glyph.frag?raw';
import vertexShader from '../../../../../shaders/games/chomp/rush/glyph.vert?raw';
import { around, CanvasPainter } from '../../../../render/modelling/canvas-painter';
import { Instances } from '../../../../render/modelling/instances';
import type { Point } from '../../../../sim/math';
import type { AnyBuilder } from '../scene-builder';

/** `|` is a link of a gauge, and `o` a disc. */
const GLYPHS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ+-×!:, s|o';
const COLUMNS = 7;
/** A cell's side, for letters of size 1. */
const CELL = 1.4;
const TRACKING = 0.03;

export interface Glyphs {
  texture: Texture;
  widths: number[];
}

export function paintGlyphs(): Glyphs {
  const side = COLUMNS * CELL;
  const painter = new CanvasPainter({ left: 0, bottom: 0, width: side, height: side }, 80, 4);
  const widths = [...GLYPHS].map((glyph, index) => {
    const at = {
      x: ((index % COLUMNS) + 0.5) * CELL,
      y: (Math.floor(index / COLUMNS) + 0.5) * CELL,
    };
    if (glyph === '|') painter.box(around(at, 0.45, 1), 0.1).fill('#ffffff');
    else if (glyph === 'o') painter.circle(at, 0.5).fill('#ffffff');
    else
      painter.text(glyph, at, 1, {
        colour: '#ffffff',
        outlines: [['#000000', 0.24]],
        slant: -0.14,
      });
    return painter.textWidth(glyph) + TRACKING;
  });
  return { texture: painter.texture, widths };
}

/** Lines of text. They face the camera over everything else, or with `isFlat` lie in their mesh's plane. */
export class Lettering extends Instances {
  private readonly record = new Float32Array(12);
  private readonly widths: number[];

  constructor(builder: AnyBuilder, { texture, widths }: Glyphs, isFlat = false) {
    const material = builder.material({
      vertexShader,
      fragmentShader,
      uniforms: { glyphs: { value: texture } },
      defines: { COLUMNS, CELL, IS_FLAT: isFlat },
      transparent: true,
      depthTest: isFlat,
      depthWrite: false,
    });
    super(256, ['place', 'glyph', 'ink'], material);
    this.widths = widths;
    this.mesh.renderOrder = isFlat ? -1 : 3;
  }

  /** Where the next lines are, and their colour. */
  moveTo({ x, y }: Point, height: number, { r, g, b }: Color, opacity = 1): this {
    const { record } = this;
    record[0] = x;
    record[1] = y;
    record[2] = height;
    record[8] = r;
    record[9] = g;
    record[10] = b;
    record[11] = opacity;
    return this;
  }

  widthOf(text: string): number {
    let width = 0;
    for (let index = 0; index < text.length; index++)
      width += this.widths[GLYPHS.indexOf(text.charAt(index))] ?? 0;
    return width;
  }

  /** Centred so many metres to the `right` and `up`, as the reader sees it. */
  write(text: string, size: number, right = 0, up = 0): this {
    const { record } = this;
    let left = right - (size * this.widthOf(text)) / 2;
    for (let index = 0; index < text.length; index++) {
      const glyph = GLYPHS.indexOf(text.charAt(index));
      const width = size * (this.widths[glyph] ?? 0);
      record[3] = size;
      record[4] = left + width / 2;
      record[5] = up;
      record[6] = glyph % COLUMNS;
      record[7] = Math.floor(glyph / COLUMNS);
      this.putAll(record);
      left += width;
    }
    return this;
  }
}

/** A format that does its work again only when the number changes. */
export function cachedFormat(format: (value: number) => string): (value: number) => string {
  let [last, text] = [NaN, ''];
  return (value) => {
    if (value !== last) text = format((last = value));
    return text;
  };
}
