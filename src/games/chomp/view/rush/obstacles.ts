import { Color } from 'three';
import lacquerChunk from '../../../../../shaders/games/chomp/lacquer.glsl?raw';
import vertexShader from '../../../../../shaders/games/chomp/rush/obstacle.vert?raw';
import propShader from '../../../../../shaders/games/chomp/rush/prop.frag?raw';
import type { MeshBatch } from '../../../../render/modelling/mesh-batch';
import { createObstacles, obstaclesAt, type Obstacle } from '../../rules/rush/obstacles';
import type { RushBoard } from '../../rules/rush/plan';
import { Actor } from '../actor';
import { THEME_COLOURS } from './colours';
import type { Builder, Layers, Moment } from './layers';
import { RINGS } from './marks';
import { bumperModel, gateModel, OBSTACLE_PARTS } from './obstacle-models';

/** The bumpers and the gates. */
export class Obstacles {
  private readonly obstacles: Obstacle[];
  private readonly bumpers?: Actor;
  private readonly gates?: Actor;
  private readonly colours: Record<Obstacle['kind'], Color>;

  constructor(
    builder: Builder,
    private readonly layers: Layers,
    private readonly board: RushBoard,
  ) {
    const { theme, bumpers, gates } = board;
    const shaders = {
      vertexShader,
      fragmentShader: lacquerChunk + propShader,
      defines: OBSTACLE_PARTS,
      // They stand square on the floor, wherever the camera is.
      uniforms: { lean: { value: 0 }, turned: { value: 0 } },
    };
    const actor = (model: MeshBatch, count: number): Actor =>
      new Actor(builder, model, shaders, { count });
    if (bumpers.length > 0) this.bumpers = actor(bumperModel(theme), bumpers.length);
    if (gates.length > 0) this.gates = actor(gateModel(theme), gates.length);
    this.obstacles = createObstacles(board);
    this.colours = {
      bump: new Color(THEME_COLOURS[theme].bumper),
      gate: new Color(THEME_COLOURS[theme].ends),
    };
  }

  draw(moment: Moment): void {
    const { state, frame } = moment;
    const { bumpers, gates } = this;
    const { marks, glows } = this.layers;
    const tick = state.outcome ? state.tick : state.tick - 1 + frame.blend;
    for (const obstacle of obstaclesAt(this.board, tick, this.obstacles)) {
      const { kind, index, radius, arm } = obstacle;
      const flare = moment.flash(kind, 0.45, index);
      const colour = this.colours[kind];
      glows.pool(obstacle, radius + 1.7, colour, (kind === 'bump' ? 0.6 : 0.2) + 0.4 * flare, arm);
      marks.shadow(obstacle, radius + 0.15, 0.8, arm);
      if (kind === 'bump') {
        marks.ring(obstacle, radius + 0.2 + 0.3 * flare, RINGS.thin, colour, 1.2);
        bumpers?.mood.set(moment.wobble(kind, 0.4, 4, index), flare, 0, 0);
        bumpers?.add(obstacle, 0, radius);
      } else {
        const half = Math.sqrt(arm.x ** 2 + arm.y ** 2);
        gates?.pose.setX(Math.atan2(arm.y, arm.x));
        gates?.mood.set(0, flare, half, 0);
        gates?.add(obstacle, 0, 1, half + radius);
      }
    }
    bumpers?.commit();
    gates?.commit();
  }
}
