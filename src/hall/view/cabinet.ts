import { Box3, MathUtils, Vector3, type Texture } from 'three';
import type { Game } from '../../games/contract/game';
import { itemAt } from '../../sim/data';
import { MeshBatch } from '../../render/modelling/mesh-batch';
import { CabinetKit } from './cabinet-kit';
import { CabinetPrints } from './prints';
import { CABINETS } from './layout';
import { placeInRow } from './row';
import { CabinetDisplay } from './cabinet-display';
import { buildTable } from './table';
import { buildUpright } from './upright';
import type { HallMoment, SceneBuilder } from './scene-builder';
import { cabinetArtOf } from '../cabinet-art';

const WARMING_SECONDS = 0.8;
const LEVEL = { off: 0.22, on: 0.68, chosen: 1.1 };
const CHASERS = 3;

/** 0 until the cabinet's game has loaded, and then rising to 1. */
function warmUpShare({ bays }: HallMoment, index: number): number {
  const { loaded, poweredFor } = itemAt(bays, index);
  return loaded ? MathUtils.clamp(poweredFor / WARMING_SECONDS, 0.01, 1) : 0;
}

/** One game's cabinet, built from its cabinet art. */
export class Cabinet {
  readonly screen: CabinetDisplay;
  /** Its middle on the floor, and a box round it for pointing at. */
  readonly foot: Vector3;
  readonly bounds: Box3;
  /** The lamp of its spotlight in the ceiling. */
  readonly spotlight: number;
  private readonly lamp: number;
  private level = LEVEL.off;

  constructor(
    builder: SceneBuilder,
    readonly game: Game,
    index: number,
    count: number,
    notices: Texture,
  ) {
    const cabinetArt = cabinetArtOf(game);
    const { lighting, fixtures } = builder;
    const x = placeInRow(index, count) * CABINETS.pitch;
    const isTable = cabinetArt.body === 'table';
    this.lamp = lighting.lamp((moment) => {
      const power = warmUpShare(moment, index);
      const goal = power === 0 ? LEVEL.off : moment.chosen === index ? LEVEL.chosen : LEVEL.on;
      this.level = moment.time === 0 ? goal : MathUtils.damp(this.level, goal, 9, builder.elapsed);
      // Its neon flickers as it switches on.
      return power > 0.01 && power < 0.6 && Math.sin(power * 45) < -0.3 ? LEVEL.off : this.level;
    });
    this.spotlight = lighting.lamp(
      () => 0.15 + 0.85 * MathUtils.smoothstep(this.level, LEVEL.on, LEVEL.chosen),
    );
    const kit = new CabinetKit(fixtures, this.lamp).at(
      [x, isTable ? -0.2 : 0.1, 0],
      0,
      CABINETS.yaw,
    );
    const prints = new CabinetPrints(game, builder.quality.anisotropy);
    const printedParts = new MeshBatch();
    const parts = {
      cabinetArt,
      kit,
      prints,
      printed: (each: CabinetKit) => each.with({ batch: printedParts }),
    };
    const chaser = (place: number): number =>
      lighting.lamp(
        ({ time }) => this.level * (Math.floor(time * 5) % CHASERS === place ? 1 : 0.4),
      );
    const mount =
      cabinetArt.body === 'table'
        ? buildTable(
            parts,
            Array.from({ length: CHASERS }, (_, place) => chaser(place)),
          )
        : buildUpright(parts, cabinetArt.body);
    builder.addMesh(printedParts, prints.painter.texture);

    this.screen = new CabinetDisplay(builder, kit, mount, notices);
    this.foot = kit.locate([0, isTable ? -0.12 : -0.15, 0]);
    this.bounds = new Box3(new Vector3(-0.48, -0.6, 0), new Vector3(0.48, 0.45, 2.25)).translate(
      kit.locate(),
    );
    const { neon: colour } = cabinetArt.colours;
    lighting.pool(kit.locate([0, -0.75, 0]), {
      colour,
      radius: 1.3,
      strength: 1.5,
      lamp: this.lamp,
    });
    builder.animate((moment) => {
      const { flight, bays } = moment;
      const { loaded } = itemAt(bays, index);
      if (loaded) prints.wear(loaded);
      this.screen.state
        .setX(warmUpShare(moment, index))
        .setY(Number(itemAt(bays, index).hasFailed.value));
      this.screen.glass.value =
        flight.bay === index ? 1 - MathUtils.smoothstep(flight.share, 0.4, 0.8) : 1;
    });
  }
}
