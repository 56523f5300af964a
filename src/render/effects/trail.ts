import {
  BufferAttribute,
  BufferGeometry,
  Mesh,
  Vector3,
  type ShaderMaterialParameters,
} from 'three';
import vertexShader from '../../../shaders/render/effects/trail.vert?raw';
import { itemAt } from '../../sim/data';
import { BOTH_SIDES, lightMaterial } from '../modelling/quads';

const MARKS = 28;

/** A ribbon of light through the places where a ball has just been. */
export class Trail {
  readonly mesh: Mesh;
  /** Newest first. The first is the ball itself. */
  private readonly marks = Array.from({ length: MARKS }, () => ({ at: new Vector3(), time: 0 }));
  private readonly position = new BufferAttribute(new Float32Array(MARKS * 6), 3);
  private readonly heading = new BufferAttribute(new Float32Array(MARKS * 6), 3);
  private readonly shape = new BufferAttribute(new Float32Array(MARKS * 4), 2);
  private readonly step = new Vector3();
  private followed: object | null = null;

  /** `parameters` has the fragment shader, which gets trail.vert's varyings. */
  constructor(
    private readonly radius: number,
    private readonly seconds: number,
    parameters: ShaderMaterialParameters,
  ) {
    const geometry = new BufferGeometry()
      .setAttribute('position', this.position)
      .setAttribute('heading', this.heading)
      .setAttribute('shape', this.shape)
      .setIndex(
        this.marks
          .slice(1)
          .flatMap((_, mark) => [0, 1, 2, 2, 1, 3].map((corner) => 2 * mark + corner)),
      );
    const material = lightMaterial({ vertexShader, ...parameters, ...BOTH_SIDES });
    this.mesh = new Mesh(geometry, material);
    this.mesh.frustumCulled = false;
  }

  /** A different `ball`, or a long gap since the last call, starts a new trail. */
  follow(ball: object, centre: Vector3, time: number): void {
    const { marks, radius, seconds } = this;
    if (ball !== this.followed || time - itemAt(marks, 0).time > seconds) {
      for (const mark of marks) Object.assign(mark, { time: time - seconds }).at.copy(centre);
      this.followed = ball;
    }
    // Marks keep their distance in time, so that a fast display does not shorten the trail.
    if (itemAt(marks, 0).time - itemAt(marks, 1).time >= seconds / (MARKS - 2))
      marks.unshift(...marks.splice(-1));
    Object.assign(itemAt(marks, 0), { time }).at.copy(centre);

    for (let index = 0; index < MARKS; index++) {
      const mark = itemAt(marks, index);
      const freshness = Math.max(0, 1 - (time - mark.time) / seconds);
      const step = this.step.subVectors(
        (marks[index - 1] ?? mark).at,
        (marks[index + 1] ?? mark).at,
      );
      for (let edge = 0; edge < 2; edge++) {
        const vertex = 2 * index + edge;
        this.position.setXYZ(vertex, mark.at.x, mark.at.y, mark.at.z);
        this.heading.setXYZ(vertex, step.x, step.y, step.z);
        this.shape.setXY(vertex, (2 * edge - 1) * radius * (0.25 + 0.75 * freshness), freshness);
      }
    }
    this.position.needsUpdate = this.heading.needsUpdate = this.shape.needsUpdate = true;
  }
}
