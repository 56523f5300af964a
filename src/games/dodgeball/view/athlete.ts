// The player: the posed figure with its after-images, shield and hit circle.
import {
  Color,
  Mesh,
  MeshBasicMaterial,
  RingGeometry,
  type Matrix4,
  type ShaderMaterialParameters,
} from 'three';
import auraShader from '../../../../shaders/games/dodgeball/aura.frag?raw';
import surfaceVertex from '../../../../shaders/render/surface.vert?raw';
import { itemAt } from '../../../sim/data';
import { clamp, length, lerp } from '../../../sim/math';
import { HIT_RADIUS } from '../rules/court';
import { STRIDE } from '../rules/player';
import type { Decals } from './decals';
import { Figure } from './figure';
import { FIREFLY } from './figure/looks';
import { tumble } from './figure/motions';
import { blendPose } from './figure/pose';
import { POSES } from './figure/poses';
import { POWER_COLOURS } from './palette';
import { ellipsoid } from '../../../render/modelling/shapes';
import { PREMULTIPLIED } from '../../../render/modelling/quads';
import { showIf } from '../../../render/modelling/show-if';
import { knockedBack, sinceHit } from './slow-motion';
import type { Moment, SceneBuilder } from './scene-builder';

/** The most that it turns from the camera, in radians, at rest and running. */
const MOST_TURN = { ready: 0.75, running: 1.3 };
/** No taller than the hit circle needs, so that it hides little of the court. */
const SIZE = 0.92;
/** A turned court is seen from nearly overhead, where an upright athlete would be only a head. */
const TURNED_LEAN = 0.65;
const AFTER_IMAGES = { count: 3, seconds: 0.1 };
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
  readonly figure: Figure;
  private readonly afterImages: AfterImage[];
  private readonly shield: Mesh;
  /** The hit circle again, over the feet and whatever else covers it. */
  private readonly outline = new Mesh(
    new RingGeometry(HIT_RADIUS - 0.07, HIT_RADIUS, 32),
    new MeshBasicMaterial({ color: TINTS.player, transparent: true, depthTest: false }),
  );
  private readonly shieldAura = new Color();

  constructor(
    builder: SceneBuilder,
    private readonly decals: Decals,
  ) {
    this.figure = new Figure(builder, FIREFLY, 1, TURNED_LEAN);
    this.outline.renderOrder = 2;
    builder.scene.add(this.outline);
    const light = (aura: Color, solidity: number): ShaderMaterialParameters => ({
      ...PREMULTIPLIED,
      fragmentShader: auraShader,
      uniforms: { aura: { value: aura }, solidity: { value: solidity } },
    });
    this.afterImages = Array.from({ length: AFTER_IMAGES.count }, () => {
      const pose = this.figure.skeleton.matrices.map((matrix) => matrix.clone());
      const aura = new Color();
      const { uniforms, ...rest } = light(aura, 0.4);
      const mesh = this.figure.addMesh({
        ...rest,
        uniforms: { ...uniforms, joints: { value: pose } },
      });
      return { pose, aura, mesh, bornAt: -Infinity };
    });
    const bubble = builder.lighting.material({
      ...light(this.shieldAura, 0.04),
      vertexShader: surfaceVertex,
    });
    this.shield = builder.reflected(new Mesh(ellipsoid(1.05, 1.05, 1.3, 24), bubble));
  }

  reset(): void {
    this.figure.reset();
    for (const afterImage of this.afterImages) afterImage.bornAt = -Infinity;
  }

  draw(moment: Moment): void {
    const { before, now, blend } = moment.frame;
    const { decals } = this;
    const x = lerp(before.player.x, now.player.x, blend);
    const y = lerp(before.player.y, now.player.y, blend);
    const fallen = sinceHit(moment);
    this.pose(moment, x - knockedBack(fallen), y, fallen);
    this.drawAfterImages(moment);
    this.drawShield(moment, x, y);

    decals.shadow(x - knockedBack(fallen), y, 0.8, 0.4);
    const showing = Math.max(0, 1 - fallen * 4);
    decals.ink(TINTS.player, 1.5, showing).ring(x, y, HIT_RADIUS);
    this.outline.position.set(x, y, 0);
    this.outline.material.opacity = 0.8 * showing;
  }

  private pose(moment: Moment, x: number, y: number, fallen: number): void {
    const { figure } = this;
    const { player, outcome, powers } = moment.state;
    const speed = outcome ? 0 : length(player.vx, player.vy);
    const share = speed > 0 ? (player.isSprinting ? 1.3 : 1) / speed : 0;
    figure.ease(speed > 0 && player.isSprinting ? POSES.sprint : POSES.ready, 16, moment.time);
    // It keeps its eyes on the rack, unless it runs the other way.
    if (speed > 0 && player.vx !== 0) figure.turnTo(player.vx, player.vy, MOST_TURN.running);
    else figure.turnTo(1, -0.1, MOST_TURN.ready);
    blendPose(figure.pose, POSES.reel, 0.7 * moment.flash('nearMiss', 0.45));
    figure.run(player.vx * share, player.vy * share, player.travelled / STRIDE, 1);
    figure.shoeGlow.value = powers.shoes > 0 ? 2.5 : 0;
    figure.show(x, y, outcome ? tumble(figure.pose, fallen) : 0, SIZE);
  }

  /** A sprint leaves copies of its pose behind, which fade where they stand. */
  private drawAfterImages({ state, time }: Moment): void {
    const { afterImages } = this;
    const hasShoes = state.powers.shoes > 0;
    const isFast =
      !state.outcome &&
      (state.player.isSprinting || (hasShoes && (state.player.vx !== 0 || state.player.vy !== 0)));
    if (isFast && time - itemAt(afterImages, 0).bornAt >= AFTER_IMAGES.seconds) {
      const oldest = afterImages.pop() as AfterImage;
      oldest.bornAt = time;
      const { matrices } = this.figure.skeleton;
      for (let joint = 0; joint < matrices.length; joint++)
        itemAt(oldest.pose, joint).copy(itemAt(matrices, joint));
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
