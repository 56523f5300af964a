// The booths down the room: the medal cabinet, the daily challenge, the experiments and the editor.
import { Box3, PlaneGeometry, Vector3 } from 'three';
import { isKiosk } from '../../platform/kiosk';
import { STEADY_LAMP } from '../../render/effects/lighting';
import { MeshBatch } from '../../render/modelling/mesh-batch';
import { closed, points, star } from '../../render/modelling/outlines';
import { block, roundedBlock } from '../../render/modelling/shapes';
import { lathe, torus, upright } from '../../render/modelling/solids';
import { BOOTHS, type Booth } from '../booths';
import { POSTER, type BoothPosters } from './booth-posters';
import { CabinetKit } from './cabinet-kit';
import { backlit, rectangle } from './fittings';
import { CHROME, type SceneBuilder } from './scene-builder';

const YAW = -0.95;
const COUNTER = 0.62;
const BODY = { colour: '#3a2c68', glow: 0.08 };

/** What stands on top of each: a cup, a star, an atom and a bumper. */
const TOPPERS: Record<Booth['id'], (kit: CabinetKit, colour: string) => void> = {
  medals(kit, colour) {
    const gold = { colour, metalness: 1, glow: 0.25 };
    kit.add(
      lathe([0.14, 0, 0.12, 0.04, 0.03, 0.07, 0.03, 0.17, 0.13, 0.25, 0.17, 0.45, 0.15, 0.45]),
      gold,
    );
    for (const x of [-0.18, 0.18]) kit.add(upright(torus(0.08, 0.014)), gold, [x, 0, 0.33]);
  },
  daily: (kit, colour) =>
    kit.edging(closed(star({ x: 0, y: 0.22 }, 0.25, 0.11, 5)), 0.016, kit.finish(colour, 3)),
  experiments(kit, colour) {
    kit.ball([0, 0, 0.26], 0.07, '#ffffff', 1.2);
    for (const roll of [0, 1.05, -1.05])
      kit.add(
        upright(torus(0.25, 0.016).scale(1, 0.4, 1).rotateZ(roll)),
        kit.finish(colour, 2),
        [0, 0, 0.26],
      );
  },
  editor(kit, colour) {
    kit.add(lathe([0.2, 0, 0.2, 0.04, 0.13, 0.06, 0.13, 0.22]), CHROME);
    kit.add(lathe([0.26, 0.22, 0.26, 0.27, 0.18, 0.35, 0, 0.38]), { colour, glow: 1 });
  },
};

export interface BuiltBooth {
  booth: Booth;
  foot: Vector3;
  bounds: Box3;
}

export function buildBooths(builder: SceneBuilder, posters: BoothPosters): BuiltBooth[] {
  const printed = new MeshBatch();
  const { width, height } = POSTER;
  const open = BOOTHS.filter(({ id }) => id !== 'editor' || !isKiosk());
  const built = open.map((booth) => {
    const { x, y, colour } = booth;
    const kit = new CabinetKit(builder.fixtures, STEADY_LAMP).at([x, y, 0], 0, YAW);
    const tube = kit.finish(colour, 2.2);
    kit.add(roundedBlock(width + 0.1, 0.6, COUNTER, 0.03), BODY, [0, -0.1, 0]);
    kit.add(block(width + 0.16, 0.66, 0.03), CHROME, [0, -0.1, COUNTER]);
    for (let slat = -4; slat <= 4; slat++)
      kit.add(block(0.06, 0.02, COUNTER - 0.2), { colour, shade: 0.4, glow: 0.55 }, [
        slat * 0.13,
        -0.405,
        0.12,
      ]);
    kit.edging(points(-width / 2, 0.04, width / 2, 0.04), 0.009, tube, -0.42);
    TOPPERS[booth.id](kit.at([0, 0.05, COUNTER + height + 0.15]), colour);
    kit.add(block(width + 0.1, 0.2, height + 0.15), BODY, [0, 0.11, COUNTER]);
    const face = kit.at([0, 0, COUNTER + 0.08 + height / 2]);
    face.edging(closed(rectangle(width + 0.03, height + 0.03, 0.04)), 0.013, tube, -0.01);
    const poster = posters.painter.stretch(new PlaneGeometry(width, height), posters.areaOf(booth));
    face.with({ batch: printed }).add(upright(poster), backlit(0.9));
    builder.lighting.pool(kit.locate([0, -0.7, 0]), { colour, radius: 1.5, strength: 0.9 });
    const foot = kit.locate();
    return {
      booth,
      foot,
      bounds: new Box3(new Vector3(-0.5, -0.6, 0), new Vector3(0.5, 0.6, 2.5)).translate(foot),
    };
  });
  builder.addMesh(printed, posters.painter.texture);
  return built;
}
