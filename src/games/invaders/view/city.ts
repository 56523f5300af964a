// What the battle does to the city: dark windows, fires, smoke, and a gauge under each district.
import { MathUtils, Vector2 } from 'three';
import { itemAt } from '../../../sim/data';
import { between, seeded } from '../../../sim/random';
import { DISTRICT_COUNT, DISTRICT_SIZE, DISTRICT_WIDTH, districtAt } from '../rules/city';
import { HALF_WIDTH } from '../rules/field';
import type { Glows } from './glows';
import { INKS } from './palette';
import type { DrawContext } from './draw-context';
import type { RecentEvents } from './recent-events';
import { buildSkyline, EYE_HEIGHT, depthScale } from './skyline';
import type { Moment } from './scene-builder';

/** A district's fires, far to near. Each is seen at `seenY`, and catches once `from` of it is lost. */
const FIRES = [
  { z: -60, seenY: 1, size: 0.6, from: 0.65 },
  { z: -22, seenY: -0.5, size: 0.85, from: 0.35 },
  { z: -2.5, seenY: -1.5, size: 0.95, from: 0 },
];
const SEARCHLIGHTS = [-19.5, -17, 17.5, 21];
const SEARCHLIGHT_Z = -130;
const BLAST_SECONDS = 1.1;
const BLASTS = [
  { type: 'cityHit', size: 3.5 },
  { type: 'landing', size: 7 },
] as const;

function middleOf(district: number): number {
  return (district + 0.5) * DISTRICT_WIDTH - HALF_WIDTH;
}

/** Each fire of each district, far to near. */
const FIRE_PLACES = ((random) =>
  FIRES.flatMap(({ z, seenY, size, from }) => {
    const scale = depthScale(z);
    const y = EYE_HEIGHT + (seenY - EYE_HEIGHT) * scale;
    return Array.from({ length: DISTRICT_COUNT }, (_, district) => {
      const x = (middleOf(district) + between(random, -0.9, 0.9)) * scale;
      return { district, x, y, z, from, fullReach: size * scale * between(random, 0.7, 1.1) };
    });
  }))(seeded(3));

function drawFires(glows: Glows, districts: readonly Vector2[]): void {
  for (const { district, x, y, z, from, fullReach } of FIRE_PLACES) {
    const lost = itemAt(districts, district).x;
    if (lost <= from) continue;
    const reach = fullReach * MathUtils.smoothstep(lost, from, from + 0.3) * (0.7 + 0.4 * lost);
    glows
      .ink(INKS.smoke, 0.9, 0.75)
      .at(z, x)
      .put('SMOKE', x + reach * 0.8, y + reach * 4, reach * 2.4, reach * 4);
    glows
      .ink(INKS.flame, 0.22)
      .at(z)
      .put('SOFT', x, y + reach * 0.5, reach * 2.6);
    glows
      .ink(INKS.flame, 2, 0.4)
      .at(z, x)
      .put('FLAME', x, y + reach, reach * 1.35, reach * 1.7);
  }
}

function drawSearchlights(glows: Glows, { time, state }: Moment): void {
  const scale = depthScale(SEARCHLIGHT_Z);
  const halfLength = 10 * scale;
  for (const seenX of SEARCHLIGHTS) {
    const turn = 0.4 * Math.sin(time * 0.35 + seenX * 2);
    const power = itemAt(state.districts, districtAt(seenX)) / DISTRICT_SIZE;
    const x = seenX * scale - Math.sin(turn) * halfLength;
    const y = Math.cos(turn) * halfLength - 8;
    glows
      .ink(INKS.searchlight, 0.4 * power)
      .at(SEARCHLIGHT_Z)
      .put('SHAFT', x, y, 1.6 * scale, halfLength, turn);
  }
}

/** See building.vert. A fresh loss takes the length of its blast to show in full. */
function measureHarm(
  districts: readonly Vector2[],
  { state, time }: Moment,
  recent: RecentEvents,
): void {
  for (let index = 0; index < DISTRICT_COUNT; index++)
    itemAt(districts, index).set(1 - itemAt(state.districts, index) / DISTRICT_SIZE, 0);
  for (const { type } of BLASTS) {
    recent.each(type, time, BLAST_SECONDS, ({ x, amount }, age) => {
      const harm = itemAt(districts, districtAt(x));
      const left = (1 - age / BLAST_SECONDS) ** 2;
      harm.set(Math.max(0, harm.x - (left * amount) / DISTRICT_SIZE), harm.y + left);
    });
  }
}

export function buildCity({ builder, glows, recent }: DrawContext): void {
  const districts = Array.from({ length: DISTRICT_COUNT }, () => new Vector2());
  buildSkyline(builder, districts);
  builder.animate((moment) => {
    const { state, time } = moment;
    measureHarm(districts, moment, recent);
    drawSearchlights(glows, moment);
    drawFires(glows, districts);

    for (const { type, size } of BLASTS) {
      recent.each(type, time, BLAST_SECONDS, ({ x }, age) => {
        const left = (1 - age / BLAST_SECONDS) ** 2;
        glows
          .ink(INKS.flame, 7 * left)
          .at(0.3)
          .put('STAR', x, 0, size);
        glows
          .ink(INKS.flame, 5 * left)
          .at(0.3, x)
          .put('FLAME', x, size * 0.3, size * 0.4, size * 0.65 * (1.2 - left * 0.6));
      });
    }
    for (let index = 0; index < DISTRICT_COUNT; index++) {
      const share = itemAt(state.districts, index) / DISTRICT_SIZE;
      const ink = share === 1 ? INKS.friendly : share > 0 ? INKS.amber : INKS.danger;
      glows
        .ink(ink, share === 1 ? 0.7 : 1.6, 1)
        .at(0.2, share)
        .put('BAR', middleOf(index), -2.2, DISTRICT_WIDTH / 2 - 0.35, 0.13);
    }
  });
}
