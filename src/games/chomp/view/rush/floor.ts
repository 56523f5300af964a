import { Color, Mesh, PlaneGeometry, Vector2, Vector3, Vector4 } from 'three';
import fragmentShader from '../../../../../shaders/games/chomp/rush/floor.frag?raw';
import vertexShader from '../../../../../shaders/games/chomp/rush/floor.vert?raw';
import forcesChunk from '../../../../../shaders/games/chomp/rush/forces.glsl?raw';
import type { Mirror } from '../../../../render/effects/mirror';
import { FIELD } from '../../rules/board';
import { tiltAt, WELL_RADIUS } from '../../rules/rush/forces';
import { KNOBS } from '../../rules/rush/knobs';
import type { RushBoard } from '../../rules/rush/plan';
import { GHOST_RADIUS } from '../../rules/rush/sizes';
import { FloorWave } from '../floor-wave';
import { THEME_COLOURS } from './colours';
import { paintFloor } from './floor-painting';
import { GLOW_RADIUS } from './glow-map';
import type { Builder, Layers, Moment } from './layers';

/** A gravity at which the signs of a slope are at their brightest, and at which a well is at its usual depth. */
const STRONG = { slope: 7, well: 14 };
/** After so many metres the arrows look the same again. */
const ARROW_PITCH = 4;

export class Floor {
  readonly wave = new FloorWave();
  /** Which way the board falls, with 1 for the greatest gravity. */
  readonly fall = new Vector2();
  /** The most that `fall` comes to. */
  steepest = 0;
  /** See forces.glsl. */
  private readonly slope = new Vector4(0, 0, 0, 0);
  private readonly flow = new Vector2();

  constructor(
    private readonly builder: Builder,
    layers: Layers,
    private readonly board: RushBoard,
    mirror: Mirror,
  ) {
    const { wells } = board;
    const material = builder.material({
      vertexShader: forcesChunk + vertexShader,
      fragmentShader: forcesChunk + fragmentShader,
      uniforms: {
        ...mirror.uniforms,
        ...this.wave.uniforms,
        slope: { value: this.slope },
        flow: { value: this.flow },
        wells: { value: wells.map(({ x, y, swirl }) => new Vector3(x, y, swirl)) },
        painting: { value: paintFloor(board, builder.quality.anisotropy) },
        glows: { value: layers.glows.target.texture },
        markings: { value: new Color(THEME_COLOURS[board.theme].markings) },
      },
      defines: {
        WELL_COUNT: wells.length,
        WELL_RADIUS: WELL_RADIUS.toFixed(2),
        GLOW_RADIUS: GLOW_RADIUS.toFixed(2),
        RIBBON_RADIUS: (GHOST_RADIUS + 0.12).toFixed(2),
      },
    });
    const [width, height] = [FIELD.width + 0.3, FIELD.height + 0.3];
    const floor = new Mesh(new PlaneGeometry(width, height, 60, 40), material);
    // Drawn after what stands on it, so that its covered pixels are not shaded.
    floor.renderOrder = 1;
    builder.scene.add(floor);
  }

  draw({ state, frame, time }: Moment): void {
    const { board, slope, flow, fall } = this;
    const { elapsed } = this.builder;
    const { gravity } = frame.tuning;
    const tilt = tiltAt(board, state.tick - 1 + frame.blend);
    const isLevel = board.tilt !== null || board.wells.length > 0;
    this.steepest = Math.sqrt(gravity / KNOBS.gravity.max);
    fall.set(tilt, isLevel ? 0 : -1).multiplyScalar(this.steepest);
    const pull = gravity * (isLevel ? Math.abs(tilt) : 1);
    const carried = (slope.w + (pull / 3) * elapsed) % ARROW_PITCH;
    slope.set(Math.sign(fall.x), Math.sign(fall.y), Math.min(1, pull / STRONG.slope), carried);
    const strength = Math.sqrt(gravity / STRONG.well);
    flow.set((flow.x + 0.45 * strength * elapsed) % 1, strength);
    this.wave.update(time);
  }
}
