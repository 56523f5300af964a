// The ten districts. As one loses its people, its buildings go dark, burn and fall, one after another.
import { Color, MathUtils, Vector3 } from 'three';
import type { Work } from '../../../../platform/pacing';
import { itemAt } from '../../../../sim/data';
import {
  CITY_SIZE,
  DISTRICT_COUNT,
  DISTRICT_SIZE,
  districtX,
  populationOf,
} from '../../rules/city';
import type { DrawContext } from '../draw-context';
import type { Burst } from '../effects/debris';
import { INKS } from '../palette';
import { VoxelModel } from '../voxels/model';
import { hash, Sculpture } from '../voxels/sculpture';
import { CITY_LAMP, STREET, WALL } from './buildings';

export interface CityDesign {
  /** The buildings of the front row, and the taller ones behind them. */
  front: readonly (() => Sculpture)[];
  back: readonly (() => Sculpture)[];
  /** For their tinted paints. */
  colours: readonly string[];
  /** Without air, a ruin glows and does not smoke. */
  hasAir: boolean;
}

interface Building {
  model: VoxelModel;
  place: Vector3;
  tint: Color;
  height: number;
  district: number;
  /** It falls when its district has lost this share of its people. */
  fallsAt: number;
  /** From 0 to 1. */
  fallen: number;
  isDown: boolean;
}

/** Each lot's x from its district's middle, and its z. The first two are the front row. */
const LOTS = [
  [-0.72, -1.1],
  [0.72, -1.1],
  [-1.2, -2.7],
  [0.2, -2.8],
] as const;
const FALLS_AT = [0.75, 0.999, 0.5, 0.88];
/** A building goes dark, and then burns, over this share of its district's people. */
const DECLINE = 0.42;
const FALL_SECONDS = 0.9;
const KEY = 0.27;
const COLLAPSE: Burst = { matter: 'solid', count: 36, speed: 3, size: 0.22, seconds: 2, lift: 2 };
const GAUGE = { pips: 5, pitch: 0.42, y: STREET - 0.42, z: 0.16, low: 0.4 };
const AT = new Vector3();
const FLAME = new Vector3(0.15, 0.9, 0);
const SMOKE = new Vector3(0.8, 2.2, -1.6);

/** A heap, with a corner of the walls left standing. */
function sculptRubble(): Sculpture {
  const ember = { colour: '#ff5a10', glow: 4.5 };
  return new Sculpture(0.2).box([-0.6, 0, -0.6], [0.6, 1, 0.6], (x, y, z) => {
    const isWall = x < -0.5 || z < -0.5;
    if (y > hash(x, z) * (isWall ? 0.45 - 0.5 * (x + z) : 0.35)) return undefined;
    return !isWall && hash(x, y, z) < 0.13 ? ember : WALL;
  });
}

function* buildGauges({ builder }: DrawContext): Work<void> {
  const lamp = { colour: '#ffffff', glow: 0.8, isTinted: true };
  const pip = yield* VoxelModel.build(
    builder,
    new Sculpture(0.15).box([0, 0, 0], [0.15, 0.15, 0], lamp),
    {
      capacity: DISTRICT_COUNT * GAUGE.pips,
      key: 0.1,
      hidden: ['-z', '-y'],
      isReflected: true,
    },
  );
  builder.animate(({ state }) => {
    for (let district = 0; district < DISTRICT_COUNT; district++) {
      const share = itemAt(state.districts, district) / DISTRICT_SIZE;
      for (let index = 0; index < GAUGE.pips; index++) {
        const fill = Math.min(1, share * GAUGE.pips - index);
        const x = districtX(district) + (index - (GAUGE.pips - 1) / 2) * GAUGE.pitch - 0.075;
        pip.position.set(x, GAUGE.y, GAUGE.z);
        pip.tint.copy(share > GAUGE.low ? INKS.friendly : INKS.amber);
        pip.brightness = fill > 0 ? 0.3 + 0.7 * fill : 0.03;
        pip.put();
      }
    }
  });
}

function* buildBuildings({ builder }: DrawContext, design: CityDesign): Work<Building[]> {
  const rows: VoxelModel[][] = [[], []];
  const options = {
    capacity: 2 * DISTRICT_COUNT,
    key: KEY,
    hidden: ['-z', '-y'],
  } as const;
  for (const [row, sculptors] of [design.front, design.back].entries())
    for (const sculpt of sculptors)
      itemAt(rows, row).push(yield* VoxelModel.build(builder, sculpt(), options));
  return Array.from({ length: DISTRICT_COUNT * LOTS.length }, (_, index) => {
    const [district, lot] = [Math.floor(index / LOTS.length), index % LOTS.length];
    const [x, z] = itemAt(LOTS, lot);
    const models = itemAt(rows, lot >> 1);
    return {
      model: itemAt(models, (2 * district + lot + (district >> 2)) % models.length),
      place: new Vector3(districtX(district) + x, STREET + 0.06, z - 0.3 * hash(index)),
      tint: new Color(itemAt(design.colours, Math.floor(hash(index, 1) * design.colours.length))),
      height: 0.76 + 0.18 * hash(index, 2),
      district,
      fallsAt: itemAt(FALLS_AT, (lot + district) % LOTS.length),
      fallen: 0,
      isDown: false,
    };
  });
}

export function* buildCity(context: DrawContext, design: CityDesign): Work<void> {
  const { builder, plumes, debris } = context;
  const buildings = yield* buildBuildings(context, design);
  const rubble = yield* VoxelModel.build(builder, sculptRubble(), {
    capacity: buildings.length,
    key: KEY,
    hidden: ['-z', '-y'],
  });
  yield* buildGauges(context);
  /** After a jump in time, what is down is shown down, with no collapse. */
  let isContinuous = false;
  builder.resets.push(() => (isContinuous = false));

  function drawStanding(building: Building, loss: number, seed: number): void {
    const { model, place, fallen } = building;
    const decline = MathUtils.clamp(1 + (loss - building.fallsAt) / DECLINE, 0, 1);
    model.position.copy(place);
    model.scale.y = building.height * (1 - fallen * fallen);
    model.rotation.z = 0.3 * fallen * (seed % 2 ? 1 : -1);
    model.tint.copy(building.tint);
    model.glow = Math.max(0, 0.8 - 0.4 * loss - 3 * decline);
    model.wear = 0.55 * decline;
    model.put();
    if (decline < 0.35) return;
    AT.copy(place).add(FLAME).z += 0.6;
    plumes.fire(AT, FLAME, 0.2 + 0.22 * decline, seed, 0.15);
    builder.lights.add(AT, 1.4, INKS.flame, 1.6 * decline);
  }

  function drawRuin({ place, tint, fallsAt }: Building, seed: number): void {
    rubble.position.copy(place);
    rubble.scale.y = 0.6 + hash(seed);
    rubble.tint.copy(tint);
    rubble.brightness = 0.35;
    rubble.glow = 0.7 + 0.3 * Math.sin(builder.time.value * 3 + seed);
    rubble.put();
    if (design.hasAir && fallsAt > 0.9) plumes.fire(place, SMOKE, 0.5, seed, 0.62);
  }

  builder.animate(({ state, time }) => {
    const step = isContinuous ? builder.elapsed / FALL_SECONDS : 1;
    builder.lamps[CITY_LAMP] = 0.15 + (0.85 * populationOf(state)) / CITY_SIZE;
    for (let index = 0; index < buildings.length; index++) {
      const building = itemAt(buildings, index);
      const loss = 1 - itemAt(state.districts, building.district) / DISTRICT_SIZE;
      const isDown = loss >= building.fallsAt;
      if (isDown && !building.isDown && step < 1)
        debris.shatter(building.place, time, COLLAPSE, building.model.pieces);
      building.isDown = isDown;
      building.fallen = MathUtils.clamp(building.fallen + (isDown ? step : -step), 0, 1);
      if (building.fallen < 1) drawStanding(building, loss, index);
      if (building.fallen > 0) drawRuin(building, index);
    }
    isContinuous = true;
  });
}
