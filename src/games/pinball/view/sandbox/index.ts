// A sandbox in the usual cabinet, seen from far above so that the ruler reads true.
import { BoxGeometry, Mesh, Vector3, Vector4, type Object3D } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Work } from '../../../../platform/pacing';
import { clamp } from '../../../../sim/math';
import {
  CameraRig,
  createFraming,
  region,
  type Framing,
} from '../../../../render/camera/camera-rig';
import { Backdrop } from '../../../../render/effects/backdrop';
import { Mirror } from '../../../../render/effects/mirror';
import { GameView } from '../../../../render/game-view';
import { around } from '../../../../render/modelling/canvas-painter';
import { MeshBatch, neon } from '../../../../render/modelling/mesh-batch';
import { points, roundedBox } from '../../../../render/modelling/outlines';
import { slab } from '../../../../render/modelling/solids';
import type { Renderer } from '../../../../render/renderer';
import type { Frame } from '../../../../render/view';
import type { PinballEvent } from '../../rules/events';
import type { Knob } from '../../rules/knobs';
import type { SandboxState } from '../../rules/sandbox';
import type { BuiltTable } from '../../rules/table/build';
import {
  BALL_RADIUS,
  BAND_RADIUS,
  HALF_WIDTH,
  SANDBOX_BOX,
  SIDES,
} from '../../rules/table/cabinet';
import { pointOf } from '../../rules/table/fields';
import type { Sandbox } from '../../rules/table/schema';
import { planX, planY } from '../../rules/table/units';
import { Objectives } from '../../skill-hint';
import { buildBalls } from '../balls';
import { buildBackbox } from '../cabinet/backbox';
import { buildBody } from '../cabinet/body';
import { buildPlayfieldMesh } from '../cabinet/playfield';
import { aimAtTitle, bothSides, titleFraming } from '../cameras';
import { BACK_Y, INNER_HALF_WIDTH, OUTER_HALF_WIDTH } from '../dimensions';
import { buildDisplay } from '../display';
import { SMALL } from '../display/font';
import { Layout } from '../layout/layout';
import { Moment } from '../moment';
import { footprintsOf, viewOf } from '../parts';
import { SceneBuilder } from '../scene-builder';
import type { Theme } from '../../themes/theme';
import { AMBER, blueprintTheme, paintSandbox, RULER_X } from './blueprint';
import { heightsOf } from './readings';

/** From this high, a ball's centre is seen within a millimetre of its place on the ruler. */
const EYE_HEIGHT = 4000;
/** The player's camera shows this much below the floor. A short window has no room for the formulas. */
const BELOW_FLOOR = { usual: 138, short: 60 };
const SHORT_WINDOW = 600;
/** The following camera shows a square of this half width. */
const CLOSE_UP = 130;
/** The toolbar has the top of the window, and in a tall one the HUD too. */
const TOP = { wide: 0.9, tall: 0.84 };
const RUBBER_HEIGHT = 20;

/** Unlike a batch's own mesh, this is never simplified, so that what is measured against stays true. */
function addWhole(builder: SceneBuilder, { parts }: MeshBatch): Mesh {
  const mesh = new Mesh(mergeGeometries(parts), builder.lighting.surface());
  builder.scene.add(mesh);
  return mesh;
}

/** The floor and the box are solid strips, with each face where its collider's is. */
function buildBox(builder: SceneBuilder, { floor }: Sandbox): void {
  const { side, top } = SANDBOX_BOX;
  const bottom = floor - BALL_RADIUS - 2 * BAND_RADIUS;
  const [width, thick] = [2 * (side + BAND_RADIUS), 2 * BAND_RADIUS];
  const strips = [
    ...[bottom, top - BAND_RADIUS].map((y) => ({
      left: -width / 2,
      bottom: y,
      width,
      height: thick,
    })),
    ...SIDES.map((way) => ({
      left: way * side - BAND_RADIUS,
      bottom,
      width: thick,
      height: top - bottom,
    })),
  ];
  const box = new MeshBatch();
  for (const strip of strips)
    box.add(slab(roundedBox(strip, 1), 0, RUBBER_HEIGHT, 2.5), builder.finishes.rubber);
  const rail = around({ x: 0, y: BACK_Y + 8 }, 2 * OUTER_HALF_WIDTH, 20);
  box.add(slab(roundedBox(rail, 2), 0, RUBBER_HEIGHT), builder.finishes.black);
  addWhole(builder, box);
}

/** A line across the paper at the height that the ball fell from, and one at the height that it rose to. */
function buildPeakLines(builder: SceneBuilder): void {
  for (const [index, colour] of ['#ffffff', AMBER].entries()) {
    const strip = new MeshBatch().add(new BoxGeometry(2 * RULER_X - 150, 1.8, 1), neon(colour, 1));
    const line = addWhole(builder, strip);
    builder.animate(({ state }) => {
      const peak = (state as SandboxState).peaks[index];
      line.position.y = planY(peak ?? 0);
      line.visible = peak !== undefined;
    });
  }
}

/** The backbox and its display. From above they would only be a smear, so play leaves them out. */
function buildHead(builder: SceneBuilder, theme: Theme, sandbox: Sandbox): void {
  const first = builder.scene.children.length;
  buildBackbox(builder, theme);
  buildDisplay(builder, new Vector4(), (dots, { state }) => {
    const [drop, rebound] = heightsOf(state as SandboxState, sandbox);
    dots.clear();
    dots.write(`Fell from ${drop}`, SMALL, 6);
    dots.write(`Rose to ${rebound}`, SMALL, 19);
  });
  const meshes = builder.scene.children.slice(first);
  builder.animate(({ frame }) => {
    for (const mesh of meshes) mesh.visible = frame.titleShare > 0;
  });
}

export class SandboxView extends GameView<SandboxState, PinballEvent, Knob> {
  readonly field = { x: -HALF_WIDTH, y: 0, z: BALL_RADIUS, scale: 1000 };
  readonly blended = ['balls'] as const;
  readonly bloomThreshold = 1.6;
  private readonly objectives: Objectives;
  private readonly title = titleFraming();

  static *build(renderer: Renderer, table: BuiltTable, sandbox: Sandbox): Work<SandboxView> {
    const theme = blueprintTheme();
    const footprints = table.parts.flatMap((part) => footprintsOf(table, part));
    const layout = yield* Layout.survey(footprints, [pointOf(sandbox.drop), ...points(0, 60)]);
    const builder = new SceneBuilder(renderer.quality, table, layout, theme.materials);
    yield paintSandbox(builder.playfield, sandbox.floor);
    yield buildBody(builder, theme);
    yield buildHead(builder, theme, sandbox);
    buildBox(builder, sandbox);
    for (const part of table.parts)
      if (!part.isFixed) yield viewOf(part).build?.(builder, part, theme);
    const mirror = new Mirror();
    buildPlayfieldMesh(builder, mirror);
    buildBalls(builder);
    buildPeakLines(builder);
    yield* builder.finish();
    return new SandboxView(renderer, builder, sandbox, theme.buildRoom(builder), mirror);
  }

  private constructor(
    renderer: Renderer,
    private readonly builder: SceneBuilder,
    private readonly sandbox: Sandbox,
    room: Object3D,
    mirror: Mirror,
  ) {
    super(renderer, builder, new CameraRig(300, 9000), {
      backdrop: new Backdrop(room, 1800),
      mirror,
    });
    this.objectives = new Objectives(builder.table);
  }

  protected updateScene(frame: Frame<SandboxState, Knob>): void {
    const { rig, title } = this;
    const { aspect } = this.renderer;
    this.builder.update(new Moment(frame, this.eventTimes, new Map(), this.objectives));
    aimAtTitle(title, rig.drift(frame.time), this.renderer);
    rig.frame(this.framing(frame), title, frame.titleShare, aspect, frame.time);
  }

  react({ type, x, y, speed }: PinballEvent, time: number): void {
    const radius = type === 'serve' ? 45 : Math.min(50, 22 + 14 * speed);
    this.particles.ring({ x: planX(x), y: planY(y), z: 1 }, time, AMBER, radius, 0.3);
  }

  private framing({ camera, now: { balls } }: Frame<SandboxState, Knob>): Framing {
    const { floor } = this.sandbox;
    let [x, halfWidth, bottom, top] = [0, OUTER_HALF_WIDTH, floor - BELOW_FLOOR.usual, BACK_Y + 8];
    if (this.renderer.window.y < SHORT_WINDOW) bottom = floor - BELOW_FLOOR.short;
    if (camera === 'overhead') bottom = 0;
    if (camera === 'follow' && balls[0]) {
      const y = clamp(planY(balls[0].y), floor + CLOSE_UP / 2, BACK_Y - CLOSE_UP);
      x = clamp(planX(balls[0].x), CLOSE_UP - INNER_HALF_WIDTH, INNER_HALF_WIDTH - CLOSE_UP);
      [halfWidth, bottom, top] = [CLOSE_UP, y - CLOSE_UP, y + CLOSE_UP];
    }
    const middle = (Math.max(bottom, floor) + top) / 2;
    const corners = [bottom, top].flatMap((y) => bothSides(halfWidth, y, 0));
    return createFraming({
      // A hair to the front, because a camera cannot look straight along its own up.
      position: new Vector3(x, middle - 10, EYE_HEIGHT),
      target: new Vector3(x, middle, 0),
      region: region(0, 0, 1, this.renderer.aspect < 0.8 ? TOP.tall : TOP.wide),
      subject: corners.map((corner) => corner.setX(corner.x + x)),
    });
  }
}
