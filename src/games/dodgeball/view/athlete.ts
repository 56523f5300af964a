// The player: the posed figure with its outline, after-images, shield and hit circle.
import {
  BackSide,
  Color,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  RingGeometry,
  type Matrix4,
  type ShaderMaterialParameters,
} from 'three';
import vertexShader from '../../../../shaders/games/dodgeball/athlete.vert?raw';
import auraShader from '../../../../shaders/games/dodgeball/aura.frag?raw';
import inkShader from '../../../../shaders/render/effects/ink.frag?raw';
import surfaceVertex from '../../../../shaders/render/surface.vert?raw';
import { itemAt } from '../../../sim/data';
import { clamp, lerp, TAU } from '../../../sim/math';
import { HIT_RADIUS } from '../rules/court';
import { STRIDE } from '../rules/player';
import type { Decals } from './decals';
import { Figure } from './figure';
import { POWER_COLOURS } from './palette';
import { poseFalling, poseRunning, type Gait } from './poses';
import { ellipsoid } from '../../../render/modelling/shapes';
import { PREMULTIPLIED } from '../../../render/modelling/quads';
import { showIf } from '../../../render/modelling/show-if';
import { knockedBack, sinceHit } from './slow-motion';
import type { Moment, SceneBuilder } from './scene-builder';

/** At rest the athlete faces the rack, turned a little toward the camera. */
const READY_HEADING = -0.75;
/** No taller than the hit circle needs, so that it hides little of the court. */
const SIZE = 0.88;
/** A turned court is seen from nearly overhead, where an upright athlete would be only a head. */
const TURNED_LEAN = 0.45;
const INK_WIDTH = 0.045;
const AFTER_IMAGES = { count: 3, seconds: 0.1 };
/** How quickly the body follows the keys, in 1/s. The position itself never lags. */
const FOLLOW = { heading: 22, gait: 16 };
const TINTS = {
  player: new Color('#00c8ff'),
  afterImage: new Color('#1c8cff'),
  shoes: new Color(POWER_COLOURS.shoes),
  shield: new Color(POWER_COLOURS.shield),
};

interface AfterImage {
  pose: Matrix4[];
  aura: Color;
  mesh: Mesh;
  bornAt: number;
}

export class Athlete {
  private readonly figure = new Figure();
  private readonly pose = this.figure.newPose();
  private readonly shoeGlow = { value: 0 };
  private readonly afterImages: AfterImage[];
  private readonly shield: Mesh;
  /** The hit circle again, over the feet and whatever else covers it. */
  private readonly outline = new Mesh(
    new RingGeometry(HIT_RADIUS - 0.07, HIT_RADIUS, 32),
    new MeshBasicMaterial({ color: TINTS.player, transparent: true, depthTest: false }),
  );
  private readonly shieldAura = new Color();
  private readonly gait: Gait = { phase: 0, run: 0, sprint: 0, bank: 0, flinch: 0 };
  private heading = READY_HEADING;
  private drawnAt = 0;

  constructor(
    private readonly builder: SceneBuilder,
    private readonly decals: Decals,
  ) {
    const geometry = this.figure.geometry();
    this.figure.root.scale.setScalar(SIZE);
    this.outline.renderOrder = 2;
    builder.scene.add(this.outline);
    const body = (pose: Matrix4[], { uniforms, ...rest }: ShaderMaterialParameters): Mesh => {
      const all = {
        joints: { value: pose },
        swell: { value: 0 },
        shoeGlow: this.shoeGlow,
        ...uniforms,
      };
      const defines = { JOINT_COUNT: pose.length };
      const mesh = new Mesh(
        geometry,
        builder.posed({ vertexShader, uniforms: all, defines, ...rest }),
      );
      mesh.frustumCulled = false;
      builder.scene.add(mesh);
      return mesh;
    };
    builder.reflected(body(this.pose, {}));
    body(this.pose, {
      fragmentShader: inkShader,
      side: BackSide,
      uniforms: { swell: { value: INK_WIDTH } },
    });
    const light = (aura: Color, solidity: number): ShaderMaterialParameters => ({
      ...PREMULTIPLIED,
      fragmentShader: auraShader,
      uniforms: { aura: { value: aura }, solidity: { value: solidity } },
    });
    this.afterImages = Array.from({ length: AFTER_IMAGES.count }, () => {
      const [pose, aura] = [this.figure.newPose(), new Color()];
      return { pose, aura, mesh: body(pose, light(aura, 0.4)), bornAt: -Infinity };
    });
    const bubble = builder.lighting.material({
      ...light(this.shieldAura, 0.04),
      vertexShader: surfaceVertex,
    });
    this.shield = builder.reflected(new Mesh(ellipsoid(1.05, 1.05, 1.3, 24), bubble));
  }

  reset(): void {
    this.heading = READY_HEADING;
    Object.assign(this.gait, { run: 0, sprint: 0, bank: 0 });
    for (const afterImage of this.afterImages) afterImage.bornAt = -Infinity;
  }

  draw(moment: Moment): void {
    const { before, now, blend } = moment.frame;
    const { figure, decals } = this;
    const x = lerp(before.player.x, now.player.x, blend);
    const y = lerp(before.player.y, now.player.y, blend);
    const fallen = sinceHit(moment);
    this.followKeys(moment);
    figure.root.position.set(x - knockedBack(fallen), y, 0);
    const lean = TURNED_LEAN * this.builder.turn * Math.max(0, 1 - fallen * 4);
    figure.root.rotation.set(0, lean, this.heading + TAU / 4);
    poseRunning(figure, this.gait, moment.time);
    if (now.outcome) poseFalling(figure, fallen);
    figure.copyPose(this.pose);
    this.shoeGlow.value = now.powers.shoes > 0 ? 2.5 : 0;
    this.drawAfterImages(moment);
    this.drawShield(moment, x, y);

    decals.shadow(figure.root.position.x, y, now.outcome ? 1 : 0.8, 0.4);
    const showing = Math.max(0, 1 - fallen * 4);
    decals.ink(TINTS.player, 1.5, showing).ring(x, y, HIT_RADIUS);
    this.outline.position.set(x, y, 0);
    this.outline.material.opacity = 0.8 * showing;
  }

  private followKeys(moment: Moment): void {
    const { gait } = this;
    const { player, outcome } = moment.state;
    const seconds = Math.max(0, moment.time - this.drawnAt);
    this.drawnAt = moment.time;
    const isMoving = !outcome && (player.vx !== 0 || player.vy !== 0);
    const wanted = isMoving ? Math.atan2(player.vy, player.vx) : outcome ? -0.3 : READY_HEADING;
    const turn = MathUtils.euclideanModulo(wanted - this.heading + Math.PI, TAU) - Math.PI;
    this.heading += MathUtils.damp(0, turn, FOLLOW.heading * (isMoving ? 1 : 0.4), seconds);
    gait.run = MathUtils.damp(gait.run, Number(isMoving), FOLLOW.gait, seconds);
    gait.sprint = MathUtils.damp(
      gait.sprint,
      Number(isMoving && player.isSprinting),
      FOLLOW.gait,
      seconds,
    );
    gait.bank = MathUtils.damp(
      gait.bank,
      clamp(turn * 0.5, -0.5, 0.5) * gait.run,
      FOLLOW.gait,
      seconds,
    );
    gait.phase = (player.travelled / STRIDE + 0.5) * Math.PI;
    gait.flinch = moment.flash('nearMiss', 0.4) * (1 - 0.6 * gait.run);
  }

  /** A sprint leaves copies of its pose behind, which fade where they stand. */
  private drawAfterImages({ state, time }: Moment): void {
    const { afterImages } = this;
    const hasShoes = state.powers.shoes > 0;
    const isFast =
      !state.outcome && (state.player.isSprinting || (hasShoes && this.gait.run > 0.5));
    if (isFast && time - itemAt(afterImages, 0).bornAt >= AFTER_IMAGES.seconds) {
      const oldest = afterImages.pop() as AfterImage;
      oldest.bornAt = time;
      this.figure.copyPose(oldest.pose);
      afterImages.unshift(oldest);
    }
    for (const { aura, mesh, bornAt } of afterImages) {
      const age = (time - bornAt) / (AFTER_IMAGES.seconds * AFTER_IMAGES.count);
      showIf(mesh, age < 1);
      aura
        .copy(hasShoes ? TINTS.shoes : TINTS.afterImage)
        .multiplyScalar(clamp(Math.min(age * 5, 1.15 - age * age * 1.15), 0, 1));
    }
  }

  private drawShield(moment: Moment, x: number, y: number): void {
    const broken = moment.flash('blocked', 0.6);
    const level = moment.state.hasShield ? 0.55 + 0.2 * moment.pulse(1.2) : 2.5 * broken;
    this.shieldAura.copy(TINTS.shield).multiplyScalar(level);
    this.shield.position.set(x, y, 1.05);
    this.shield.scale.setScalar(
      moment.state.hasShield ? 1 - moment.flash('shield', 0.3) : level > 0 ? 1.5 - 0.5 * broken : 0,
    );
  }
}
