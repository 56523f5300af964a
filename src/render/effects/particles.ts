// Sparks, shock rings and rising scores. Each is written once when it is born, and its shader
// works out the rest from the clock, so a frame does nothing for them.
import { Color, Group, ShaderMaterial, type Vector3Like } from 'three';
import sparkFragment from '../../../shaders/render/effects/soft-dot.frag?raw';
import ringFragment from '../../../shaders/render/effects/ring.frag?raw';
import ringVertex from '../../../shaders/render/effects/ring.vert?raw';
import popFragment from '../../../shaders/render/effects/score-pop.frag?raw';
import popVertex from '../../../shaders/render/effects/score-pop.vert?raw';
import sparkVertex from '../../../shaders/render/effects/spark.vert?raw';
import { TAU } from '../../sim/math';
import { between, seeded } from '../../sim/random';
import { lightMaterial } from '../modelling/quads';
import { CanvasPainter } from '../modelling/canvas-painter';
import { ParticlePool } from './particle-pool';

const GLYPHS = '0123456789+.KM';
const BRIGHTNESS = { spark: 7, ring: 2.5, score: 1.1 };
const SCORE_SECONDS = 0.9;
/** From here a score is written short, as 250K or 1.5M. */
const LONG_SCORE = 10_000;
const SHORT = new Intl.NumberFormat('en-US', { notation: 'compact' });

export interface Burst {
  colour: string;
  count: number;
  speed: number;
  size: number;
  seconds: number;
}

function paintGlyphs(): CanvasPainter {
  const painter = new CanvasPainter({ left: 0, bottom: 0, width: GLYPHS.length, height: 1 }, 96);
  for (const [index, glyph] of [...GLYPHS].entries()) {
    painter.text(glyph, { x: index + 0.5, y: 0.5 }, 0.78, {
      colour: '#ffffff',
      outlines: [['#000000', 0.24]],
    });
  }
  return painter;
}

export class Particles {
  readonly group = new Group();
  private readonly time = { value: 0 };
  /** Its own generator: how things look must not use up the game's random numbers. */
  private readonly random = seeded(1);
  /** Parsing a colour leaves garbage, and a game has only a few. */
  private readonly colours = new Map<string, Color>();
  private readonly colour = new Color();
  private readonly sparks: ParticlePool;
  private readonly rings: ParticlePool;
  private readonly scores: ParticlePool;

  constructor() {
    const uniforms = { time: this.time, glyphs: { value: paintGlyphs().texture } };
    this.sparks = new ParticlePool(
      768,
      { origin: 3, velocity: 3, tint: 3, life: 3 },
      lightMaterial({ uniforms, vertexShader: sparkVertex, fragmentShader: sparkFragment }),
    );
    this.rings = new ParticlePool(
      64,
      { origin: 3, tint: 3, life: 3 },
      lightMaterial({ uniforms, vertexShader: ringVertex, fragmentShader: ringFragment }),
    );
    this.scores = new ParticlePool(
      48,
      { origin: 3, tint: 3, life: 3, glyph: 2 },
      new ShaderMaterial({
        uniforms,
        vertexShader: popVertex,
        fragmentShader: popFragment,
        defines: { GLYPH_COUNT: GLYPHS.length },
        transparent: true,
        depthTest: false,
      }),
    );
    // Over the scene, but under any play piece with a higher `renderOrder`.
    this.scores.mesh.renderOrder = 1;
    this.group.add(this.sparks.mesh, this.rings.mesh, this.scores.mesh);
  }

  /** Throws sparks outward and up. */
  burst({ x, y, z }: Vector3Like, time: number, burst: Burst): void {
    const { random } = this;
    const { r, g, b } = this.tint(burst.colour, BRIGHTNESS.spark);
    for (let spark = 0; spark < burst.count; spark++) {
      const angle = between(random, 0, TAU);
      const speed = burst.speed * between(random, 0.35, 1);
      const vx = Math.cos(angle) * speed;
      const vy = Math.sin(angle) * speed;
      const vz = between(random, 0, 0.7) * speed;
      const seconds = burst.seconds * between(random, 0.5, 1);
      this.sparks.add(time + seconds, [x, y, z, vx, vy, vz, r, g, b, time, seconds, burst.size]);
    }
  }

  ring(
    { x, y, z }: Vector3Like,
    time: number,
    colour: string,
    radius: number,
    seconds: number,
  ): void {
    const { r, g, b } = this.tint(colour, BRIGHTNESS.ring);
    this.rings.add(time + seconds, [x, y, z, r, g, b, time, seconds, radius]);
  }

  /** `size` is half the height of a glyph, as a share of its distance from the camera. */
  score(
    { x, y, z }: Vector3Like,
    time: number,
    points: number,
    colour: string,
    size: number,
  ): void {
    const { r, g, b } = this.tint(colour, BRIGHTNESS.score);
    const glyphs = [...`+${points < LONG_SCORE ? points : SHORT.format(points)}`];
    for (const [index, glyph] of glyphs.entries()) {
      const place = index - (glyphs.length - 1) / 2;
      this.scores.add(time + SCORE_SECONDS, [
        x,
        y,
        z,
        r,
        g,
        b,
        time,
        SCORE_SECONDS,
        size,
        GLYPHS.indexOf(glyph),
        place,
      ]);
    }
  }

  update(time: number): void {
    this.time.value = time;
    this.sparks.update(time);
    this.rings.update(time);
    this.scores.update(time);
  }

  clear(): void {
    for (const pool of [this.sparks, this.rings, this.scores]) pool.clear();
  }

  private tint(colour: string, brightness: number): Color {
    const parsed = this.colours.get(colour) ?? new Color(colour);
    this.colours.set(colour, parsed);
    return this.colour.copy(parsed).multiplyScalar(brightness);
  }
}
