// A table whose parts drop into place one after another, on the editor's anchors.
import { Mesh, Object3D, PlaneGeometry } from 'three';
import blueprintShader from '../../../../../shaders/games/pinball/editor/blueprint.frag?raw';
import type { Work } from '../../../../platform/pacing';
import type { Renderer } from '../../../../render/renderer';
import { clamp } from '../../../../sim/math';
import type { AssemblyProgress, AssemblyView } from '../../../contract/tour';
import { AnchoredBuilder } from './anchored-builder';
import { buildTable, type PlacedPart } from '../../rules/table/build';
import type { Kind, TableFile } from '../../rules/table/schema';
import { Objectives } from '../../skill-hint';
import { loadTheme } from '../../themes';
import { PinballView } from '../../view';
import { TABLE_AREA } from '../../view/dimensions';

/** Each has an equal share of the time. The last takes all other kinds. */
const STEPS: readonly { label: string; kinds?: readonly Kind[] }[] = [
  { label: 'Walls and posts', kinds: ['wall', 'post', 'rubber'] },
  { label: 'Flippers, bumpers', kinds: ['flipper', 'slingshot', 'bumper'] },
  { label: 'Targets and lanes', kinds: ['drop-target', 'standup', 'rollover', 'spinner', 'gate'] },
  { label: 'Ramps and toys' },
];
/** These lie under the blueprint, and come with the paint. */
const FLAT: readonly Kind[] = ['insert', 'text', 'orbit'];
/** In millimetres, and as a share of the whole assembly. */
const DROP = { height: 260, share: 0.06 };
/** The share by which the last part has landed, and the painting begins. */
const LANDED = 0.85;
/** In millimetres, above the paint and the lenses. */
const BLUEPRINT_HEIGHT = 1.2;

class AssemblyBuilder extends AnchoredBuilder {
  /** For the plastics that cover the table's closed areas, which are no part's. */
  readonly covers = new Object3D();

  override addPart(part: PlacedPart, build: () => void): void {
    if (this.anchors.size === 0) this.plastics.claim(this.covers);
    super.addPart(part, build);
  }
}

function stepOf({ kind }: PlacedPart): number {
  return STEPS.findIndex(({ kinds }) => kinds?.includes(kind) ?? true);
}

function heightOnTable(part: PlacedPart): number {
  return 'y' in part ? part.y : (part.points[0]?.[1] ?? 0);
}

/** Returns how to set the share of the playfield that is painted. */
function addBlueprint({ scene, lighting }: AssemblyBuilder): (share: number) => void {
  const { width, height } = TABLE_AREA;
  const painted = { value: 0 };
  const sheet = new Mesh(
    new PlaneGeometry(width, height).translate(0, height / 2, BLUEPRINT_HEIGHT),
    lighting.material({ fragmentShader: blueprintShader, uniforms: { painted } }),
  );
  scene.add(sheet);
  return (share) => {
    painted.value = share * height;
    sheet.visible = share < 1;
    lighting.glares.mesh.visible = share > 0.5;
  };
}

function assemblerOf(builder: AssemblyBuilder): AssemblyView['assemble'] {
  const paint = addBlueprint(builder);
  const parts = [...builder.anchors]
    .filter(([{ kind }]) => !FLAT.includes(kind))
    .toSorted(([a], [b]) => heightOnTable(a) - heightOnTable(b));
  const drops = STEPS.flatMap(({ label }, step) => {
    const anchors = parts.filter(([part]) => stepOf(part) === step).map(([, anchor]) => anchor);
    if (step === STEPS.length - 1) anchors.unshift(builder.covers);
    return anchors.map((anchor, index) => {
      const turn = (step + (index + 1) / anchors.length) / STEPS.length;
      return { anchor, label, begins: turn * (LANDED - DROP.share) };
    });
  });
  return (share): AssemblyProgress => {
    for (const { anchor, begins } of drops) {
      const fallen = clamp((share - begins) / DROP.share, 0, 1);
      anchor.position.z = DROP.height * (1 - fallen) ** 2;
      anchor.scale.setScalar(Number(fallen > 0));
      anchor.updateMatrix();
    }
    paint(clamp((share - LANDED) / (1 - LANDED), 0, 1));
    const begun = drops.filter(({ begins }) => begins < share);
    const label = share > LANDED ? 'Paint and lamps' : ((begun.at(-1) ?? drops[0])?.label ?? '');
    return { label, placed: begun.length, total: drops.length };
  };
}

export async function assemblyOf(
  file: TableFile,
): Promise<(renderer: Renderer) => Work<AssemblyView>> {
  const table = buildTable(file);
  const theme = await loadTheme(table);
  return function* (renderer) {
    const objectives = new Objectives(table);
    const view = yield* PinballView.build(
      renderer,
      table,
      theme.create(),
      objectives,
      AssemblyBuilder,
    );
    return { view, assemble: assemblerOf(view.builder as AssemblyBuilder) };
  };
}
