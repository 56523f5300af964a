import { Mesh, PlaneGeometry, Vector2, Vector3, Vector4 } from 'three';
import fragmentShader from '../../../../shaders/games/chomp/floor.frag?raw';
import vertexShader from '../../../../shaders/games/chomp/floor.vert?raw';
import footprintFragment from '../../../../shaders/games/chomp/footprint.frag?raw';
import footprintVertex from '../../../../shaders/games/chomp/footprint.vert?raw';
import laneShader from '../../../../shaders/games/chomp/lane.frag?raw';
import { TICK_SECONDS } from '../../../sim/time';
import type { Mirror } from '../../../render/effects/mirror';
import { PREMULTIPLIED, Quads } from '../../../render/modelling/quads';
import { showIf } from '../../../render/modelling/show-if';
import { FIELD } from '../rules/board';
import { BURST_TICKS, SIGNAL_TICKS } from '../rules/bursts';
import { flightOf, PACE } from '../rules/flight';
import { TOP_DRIFT } from '../rules/gravity';
import { blended } from './actor';
import { FloorWave } from './floor-wave';
import { PIECES, type PieceEffects } from './piece-effects';
import type { Moment, SceneBuilder } from './scene-builder';
import { TILE, tileGeometry } from './tiles';

/** A longer lane would meet itself round the board. */
const LONGEST_LANE = FIELD.height - 2;

export class Floor {
  readonly wave = new FloorWave();
  /** See floor.vert, floor.frag and lane.frag. */
  private readonly uniforms = {
    lane: { value: new Vector4() },
    laneForm: { value: new Vector3() },
    slope: { value: new Vector2() },
  };
  private readonly lane: Mesh;

  constructor(builder: SceneBuilder, pieceEffects: PieceEffects, mirror: Mirror) {
    const uniforms = {
      ...this.uniforms,
      ...this.wave.uniforms,
      ...pieceEffects.uniforms,
      ...mirror.uniforms,
    };
    const shared = { uniforms, defines: { ...PIECES, TILE } };
    const floor = new Mesh(
      tileGeometry(),
      builder.material({ ...shared, vertexShader, fragmentShader }),
    );
    // Drawn after what stands on it, so that its covered pixels are not shaded.
    floor.renderOrder = 1;

    const footprints = new Quads(
      4 * PIECES.PIECE_COUNT,
      { image: 3 },
      builder.material({
        ...shared,
        ...PREMULTIPLIED,
        vertexShader: footprintVertex,
        fragmentShader: footprintFragment,
      }),
    );
    for (let image = 0; image < 4 * PIECES.PIECE_COUNT; image++)
      footprints.add(image >> 2, image & 1, (image >> 1) & 1);
    footprints.mesh.renderOrder = -2;
    this.lane = new Mesh(
      new PlaneGeometry(FIELD.width + 0.3, FIELD.height + 0.3).translate(0, 0, 0.01),
      builder.material({ ...shared, ...PREMULTIPLIED, fragmentShader: laneShader }),
    );
    this.lane.renderOrder = -1;
    builder.scene.add(floor, footprints.mesh, this.lane);
  }

  draw(moment: Moment, elapsed: number): void {
    const { slope } = this.uniforms;
    this.wave.update(moment.time);
    const { drift } = moment.state;
    slope.value.set((slope.value.x + drift * elapsed) % FIELD.height, Math.sqrt(drift / TOP_DRIFT));
    this.drawLane(moment);
  }

  /** It shows where the burst will go, and shortens as the ghost flies down it. */
  private drawLane(moment: Moment): void {
    const { state, frame } = moment;
    const { lane, laneForm } = this.uniforms;
    const ghost = state.ghosts.find(({ phase }) => phase === 'signalling' || phase === 'bursting');
    laneForm.value.z = ghost && !state.outcome ? Math.min(1, 0.5 + moment.since('signal') * 8) : 0;
    showIf(this.lane, laneForm.value.z > 0);
    if (!ghost) return;
    const isSignalling = ghost.phase === 'signalling';
    const { x, y } = blended(moment, frame.before.ghosts[state.ghosts.indexOf(ghost)], ghost);
    const step = flightOf(state, frame.tuning, TICK_SECONDS).speed * PACE.bursting * TICK_SECONDS;
    lane.value.set(x, y, ghost.heading.x, ghost.heading.y);
    laneForm.value.x = Math.min(
      LONGEST_LANE,
      step * (isSignalling ? BURST_TICKS : ghost.phaseLeft),
    );
    laneForm.value.y = isSignalling ? 1 - ghost.phaseLeft / SIGNAL_TICKS : 1;
  }
}
