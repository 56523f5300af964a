// Every mode's balls. One that is in front of an athlete is see-through there, and one that is
// behind shows faintly.
import { Color, GreaterDepth, Vector3, Vector4, type ShaderMaterial } from 'three';
import fragmentShader from '../../../../shaders/games/dodgeball/ball.frag?raw';
import ballVertex from '../../../../shaders/games/dodgeball/ball.vert?raw';
import turnChunk from '../../../../shaders/render/turn.glsl?raw';
import { simplifiable } from '../../../render/detail/scene-detail';
import { Instances } from '../../../render/modelling/instances';
import { ellipsoid } from '../../../render/modelling/shapes';
import { itemAt } from '../../../sim/data';
import type { BallKind } from '../rules/tournament/kinds';
import type { Figure } from './figure';
import type { SceneBuilder } from './scene-builder';

const PRINTS: Record<BallKind, number> = { plain: 0, heavy: 1, curve: 2, bouncy: 3 };
/** Of an athlete of size 1, in metres. */
const BODY_RADIUS = 0.58;

export interface BallLook {
  kind: BallKind;
  /** About y, x and z. */
  turn: Vector3;
  squash: number;
  brightness: number;
  opacity: number;
  /** The place in `athletes` of the one who has it, against whom it stays solid. */
  holder: number | null;
  /** The light round its edge. Above 1, `glowing` spreads it to the middle. */
  glow: Color;
  glowing: number;
}

export function createBallLook(): BallLook {
  const plain = { squash: 0, brightness: 1, opacity: 1, holder: null, glowing: 0 };
  return { kind: 'plain', turn: new Vector3(), glow: new Color(), ...plain };
}

export class BallMeshes {
  private readonly instances: Instances;
  private readonly bodies: Vector4[];

  constructor(
    builder: SceneBuilder,
    capacity: number,
    private readonly athletes: readonly Figure[],
  ) {
    this.bodies = athletes.flatMap(() => [new Vector4(), new Vector4()]);
    const { heavy: HEAVY, curve: CURVE, bouncy: BOUNCY } = PRINTS;
    const material = (isHidden: boolean): ShaderMaterial =>
      builder.lighting.material({
        vertexShader: turnChunk + ballVertex,
        fragmentShader,
        uniforms: { athletes: { value: this.bodies } },
        defines: { HEAVY, CURVE, BOUNCY, MOST_ATHLETES: athletes.length, IS_HIDDEN: isHidden },
        transparent: true,
        ...(isHidden && { depthFunc: GreaterDepth, depthWrite: false }),
      });
    const shape = simplifiable(ellipsoid(1, 1, 1, 22));
    this.instances = new Instances(
      capacity,
      ['place', 'roll', 'look', 'glow'],
      material(false),
      shape,
    );
    builder.reflected(this.instances.mesh).renderOrder = 0.5;
    builder.scene.add(this.instances.drawnWith(material(true)));
  }

  put(x: number, y: number, z: number, radius: number, look: BallLook): void {
    const { turn, glow } = look;
    this.instances
      .put(x, y, z, radius)
      .put(turn.x, turn.y, turn.z, look.squash)
      .put(PRINTS[look.kind], look.brightness, look.opacity, look.holder ?? -1)
      .put(glow.r, glow.g, glow.b, look.glowing);
  }

  /** Call after the athletes are posed. */
  commit(): void {
    for (let index = 0; index < this.athletes.length; index++) {
      const { root, torso, head } = itemAt(this.athletes, index).skeleton;
      itemAt(this.bodies, 2 * index)
        .set(0, 0, -0.2, 1)
        .applyMatrix4(torso.matrixWorld);
      itemAt(this.bodies, 2 * index + 1).setFromMatrixPosition(head.matrixWorld).w =
        BODY_RADIUS * root.scale.x;
    }
    this.instances.commit();
  }
}
