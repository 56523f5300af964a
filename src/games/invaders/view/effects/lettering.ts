import type { Color, Vector3Like } from 'three';
import fragmentShader from '../../../../../shaders/games/invaders/letter.frag?raw';
import vertexShader from '../../../../../shaders/games/invaders/letter.vert?raw';
import { CanvasPainter } from '../../../../render/modelling/canvas-painter';
import type { Instances } from '../../../../render/modelling/instances';
import { itemAt } from '../../../../sim/data';
import { packColour, packVector } from '../pack';
import { DEPTH_SHARES, ORDER, type SceneBuilder } from '../scene-builder';

const GLYPHS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ+-×,';
const [COLUMNS, ROWS] = [8, 5];
/** As shares of a glyph's square. */
const LETTER = { size: 0.7, space: 0.3, gap: 0.03 };

/** Words in capitals, in one draw, over bursts and under the pieces. Write each in every frame. */
export class Lettering {
  private readonly batch: Instances;
  private readonly advances: number[];
  private readonly values = new Float32Array(12);

  constructor(builder: SceneBuilder) {
    const painter = new CanvasPainter({ left: 0, bottom: 0, width: COLUMNS, height: ROWS }, 96);
    for (const [index, glyph] of [...GLYPHS].entries()) {
      const centre = { x: (index % COLUMNS) + 0.5, y: Math.floor(index / COLUMNS) + 0.5 };
      painter.text(glyph, centre, LETTER.size, {
        colour: '#ffffff',
        outlines: [['#000000', 0.16]],
      });
    }
    this.advances = [...GLYPHS].map((glyph) => painter.textWidth(glyph) * LETTER.size + LETTER.gap);
    const material = builder.material({
      vertexShader,
      fragmentShader,
      uniforms: { glyphs: { value: painter.texture } },
      defines: {
        COLUMNS: COLUMNS.toFixed(1),
        ROWS: ROWS.toFixed(1),
        DEPTH_SHARE: DEPTH_SHARES.backing,
      },
      transparent: true,
      depthWrite: false,
    });
    this.batch = builder.batch(320, ['place', 'ink', 'glyph'], material);
    this.batch.mesh.renderOrder = ORDER.words;
  }

  /** In `size`s. */
  widthOf(words: string): number {
    let width = 0;
    for (let index = 0; index < words.length; index++)
      width += this.advanceOf(GLYPHS.indexOf(words.charAt(index)));
    return width;
  }

  /** About `at`. Its capitals are half of `size` tall. */
  write(words: string, at: Vector3Like, size: number, colour: Color, opacity: number): void {
    const { values } = this;
    packVector(values, 0, at);
    values[3] = size;
    packColour(values, 4, colour);
    values[7] = opacity;
    let left = -this.widthOf(words) / 2;
    for (let index = 0; index < words.length; index++) {
      const glyph = GLYPHS.indexOf(words.charAt(index));
      values[8] = glyph;
      values[9] = left + this.advanceOf(glyph) / 2;
      left += this.advanceOf(glyph);
      if (glyph >= 0) this.batch.putAll(values);
    }
  }

  private advanceOf(glyph: number): number {
    return glyph < 0 ? LETTER.space : itemAt(this.advances, glyph);
  }
}
