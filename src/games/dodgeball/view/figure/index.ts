// An athlete on screen: its skeleton, its inked body and its face. Every mode uses it.
import {
  BackSide,
  Color,
  MathUtils,
  Mesh,
  Vector3,
  type BufferGeometry,
  type ShaderMaterialParameters,
} from 'three';
import bodyShader from '../../../../../shaders/games/dodgeball/athlete.frag?raw';
import vertexShader from '../../../../../shaders/games/dodgeball/athlete.vert?raw';
import faceChunk from '../../../../../shaders/games/dodgeball/face.glsl?raw';
import outlineShader from '../../../../../shaders/games/dodgeball/outline.frag?raw';
import { clamp, length, TAU } from '../../../../sim/math';
import type { SceneBuilder } from '../scene-builder';
import { modelBody } from './body';
import type { Look } from './looks';
import { addBob, addRun } from './motions';
import { ROLES } from './parts';
import { blendPose, createPose, type Pose } from './pose';
import { Skeleton } from './skeleton';

const INK = { width: 0.032, colour: new Color('#0c0818') };
/** It is set back from the camera, so that it shows only round the outside. */
const HALO = { width: 0.075, setBack: 0.3, paleness: 0.3 };
/** How quickly it turns, falls into step and leans, in 1/s. Its position never lags. */
const FOLLOW = { heading: 16, gait: 16, lean: 8 };
const BLINK = { every: 3.1, seconds: 0.1 };

export class Figure {
  readonly skeleton: Skeleton;
  /** What is shown. It is the eased pose, with movements added. */
  readonly pose = createPose();
  /** How white it is from a blow, and how brightly its shoes shine. */
  readonly flash = { value: 0 };
  readonly shoeGlow = { value: 0 };
  private readonly eased = createPose();
  private readonly geometry: BufferGeometry;
  private readonly face = new Vector3();
  /** Its run in its own frame, as a share of full speed. */
  private readonly gait = { aside: 0, ahead: 0 };
  /** The turn from facing the camera, in radians. */
  private heading = 0;
  private lean = 0;
  private seconds = Infinity;
  private drawnAt = -Infinity;

  /**
   * `facing` is 1 if its opponents are toward +x, and otherwise -1. `turnedLean` is how far it leans
   * back from the camera of a turned court, in radians.
   */
  constructor(
    private readonly builder: SceneBuilder,
    private readonly look: Look,
    facing: number,
    private readonly turnedLean = 0.15,
  ) {
    // It throws with the arm nearer the camera, so that a wind-up turns its chest that way.
    this.skeleton = new Skeleton(look.build, -facing);
    this.geometry = modelBody(this.skeleton, look);
    const uniforms = {
      eyes: { value: this.pose.eyes },
      mouth: { value: this.pose.mouth },
      gaze: { value: this.face },
      iris: { value: new Color(look.iris) },
      flash: this.flash,
      shoeGlow: this.shoeGlow,
    };
    builder.reflected(this.addMesh({ fragmentShader: faceChunk + bodyShader, uniforms }));
    this.addOutline(INK.colour, INK.width, 0.04);
    if (look.halo)
      this.addOutline(new Color(look.halo).addScalar(HALO.paleness), HALO.width, HALO.setBack);
  }

  /** The body again, in another material. */
  addMesh({ uniforms, ...rest }: ShaderMaterialParameters): Mesh {
    const { matrices } = this.skeleton;
    const material = this.builder.lighting.material({
      vertexShader,
      uniforms: { joints: { value: matrices }, swell: { value: [0, 0] }, ...uniforms },
      defines: { JOINT_COUNT: matrices.length, ...ROLES },
      ...rest,
    });
    const mesh = new Mesh(this.geometry, material);
    mesh.frustumCulled = false;
    this.builder.scene.add(mesh);
    return mesh;
  }

  /** The next frame takes its pose at once. */
  reset(): void {
    this.drawnAt = -Infinity;
  }

  /** Begins a frame, by moving toward `goal` at a rate in 1/s. */
  ease(goal: Pose, rate: number, time: number): void {
    this.seconds = time < this.drawnAt ? Infinity : time - this.drawnAt;
    this.drawnAt = time;
    blendPose(this.eased, goal, MathUtils.damp(0, 1, rate, this.seconds));
    blendPose(this.pose, this.eased);
  }

  /** Turns toward a direction on the floor, but by no more than `most` radians from the camera. */
  turnTo(x: number, y: number, most: number): void {
    const turn = Math.atan2(x, -y) - this.cameraHeading;
    const wanted = clamp(MathUtils.euclideanModulo(turn + Math.PI, TAU) - Math.PI, -most, most);
    this.heading = MathUtils.damp(this.heading, wanted, FOLLOW.heading, this.seconds);
  }

  /** Leans from its feet toward the right of the picture, in radians. */
  leanBy(angle: number): void {
    this.lean = MathUtils.damp(this.lean, angle, FOLLOW.lean, this.seconds);
  }

  /** Runs at a velocity that is 1 at full speed, or bobs at rest. `arms` is how much they swing. */
  run(vx: number, vy: number, steps: number, arms: number): void {
    const { gait, seconds, pose } = this;
    const heading = this.heading + this.cameraHeading;
    const cos = Math.cos(heading);
    const sin = Math.sin(heading);
    const aside = (vx * cos + vy * sin) * this.skeleton.throwingSide;
    gait.aside = MathUtils.damp(gait.aside, aside, FOLLOW.gait, seconds);
    gait.ahead = MathUtils.damp(gait.ahead, vx * sin - vy * cos, FOLLOW.gait, seconds);
    addRun(pose, (steps + 0.5) * Math.PI, gait.aside, gait.ahead, arms);
    addBob(pose, this.ownTime, Math.max(0, 1 - length(gait.aside, gait.ahead)));
  }

  /** Ends a frame. */
  show(x: number, y: number, z: number, size: number): void {
    const { skeleton, pose, heading, gait, lean } = this;
    const { turn } = this.builder;
    skeleton.root.position.set(x, y, z);
    skeleton.root.rotation.set(
      lean * turn,
      MathUtils.lerp(lean, this.turnedLean, turn),
      heading + this.cameraHeading,
    );
    skeleton.root.scale.setScalar(Math.max(1e-4, size));
    pose.eyes.x *= this.ownTime % BLINK.every < BLINK.seconds ? 0.1 : this.look.build.eyes;
    this.face.set(clamp(heading, -1, 1), pose.body.z, (this.drawnAt * 9) % TAU);
    skeleton.apply(pose, -heading, length(gait.aside, gait.ahead) + 3 * pose.hips.z);
  }

  private get cameraHeading(): number {
    return (-this.builder.turn * TAU) / 4;
  }

  /** So that team-mates do not bob and blink together. */
  private get ownTime(): number {
    return this.drawnAt + this.look.hair.charCodeAt(1) * 0.41;
  }

  private addOutline(colour: Color, width: number, setBack: number): void {
    const uniforms = { colour: { value: colour }, swell: { value: [width, setBack] } };
    this.addMesh({ fragmentShader: outlineShader, side: BackSide, uniforms });
  }
}
