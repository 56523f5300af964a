// The display's animations. They keep to the sides, so that the words stay clear.
import { missionAt } from '../../../rules/three-ball/missions';
import {
  BALL,
  fraction,
  hazard,
  HEIGHT,
  type Animation,
  type DisplayTheme,
} from '../../../view/display/animations';
import { COLUMNS } from '../../../view/display/dots';
import { ANVIL, cog, flames, HAMMER, LADLE, MAGNET, sparks, turned, twin } from './drawings';

/** A mission of so many shots stokes the furnace. */
const MANY_HITS = 8;

/** A ladle tips, and its iron spreads along the floor. */
const pour: Animation = (dots, seconds) => {
  const tip = Math.min(1, seconds * 2.5);
  turned(dots, LADLE, 8, 8, tip, 0.8);
  if (tip < 0.8) return;
  const fallen = Math.min(HEIGHT, 9 + (seconds - 0.32) * 60);
  for (let y = 9; y < fallen; y++)
    for (let across = 0; across < 2; across++)
      twin(
        dots,
        16 + across + Math.sqrt(y - 9) / 2,
        y,
        fraction(y / 6 - seconds * 4 + across / 2) < 0.75 ? 1 : 0.6,
      );
  if (fallen < HEIGHT) return;
  for (let x = 0; x < COLUMNS / 2; x++)
    if (Math.abs(x - 18) < (seconds - 0.5) * 40)
      for (let y = HEIGHT - 1.5 + Math.sin(x * 0.5 - seconds * 8) / 2; y < HEIGHT; y++)
        twin(dots, x, y, 0.7);
  sparks(dots, 18, HEIGHT - 2, 18, fraction(seconds * 2));
};

/** A hammer rises slowly and falls at once. */
const forge: Animation = (dots, seconds) => {
  const beat = fraction(seconds * 1.6 + 0.8);
  const lift = beat < 0.85 ? Math.sin(beat * 1.85) : (1 - beat) / 0.15;
  turned(dots, ANVIL, 11, 18, 0, 0.65);
  for (let x = 8; x < 16; x++) twin(dots, x, 14, 1);
  turned(dots, HAMMER, -4, 9, -0.42 * lift, 0.9, 0);
  if (seconds > 0.125) sparks(dots, 12, 13, 70, beat);
};

/** Each magnet's field closes in on it, and a ball flies to its poles. */
const magnet: Animation = (dots, seconds) => {
  for (let wave = 0; wave < 4; wave++) {
    const radius = 44 * (1 - fraction(wave / 4 + seconds));
    for (let y = -11; y <= 11; y++)
      if (Math.abs(y) < radius + 3)
        twin(dots, 14 + radius - (y * y) / (6 + radius), 12 + y, 0.75 - radius / 100);
  }
  turned(dots, MAGNET, 7, 12, 0, 0.9);
  turned(dots, BALL, Math.round(Math.max(19, 60 - 260 * seconds * seconds)), 12, 0, 1);
};

const gears: Animation = (dots, seconds) => {
  cog(dots, 8, 12, 11, seconds * 1.5, 0.8);
  cog(dots, 25, 6, 7, 0.2 - seconds * 2.15, 0.5);
  cog(dots, 39, 16, 9, seconds * 1.9, 0.38);
  cog(dots, 55, 9, 8, -seconds * 2.15, 0.32);
};

const furnace: Animation = (dots, seconds) =>
  flames(dots, seconds, HEIGHT * Math.min(1, 0.3 + 2 * seconds));

/** The roof melts and drips into the fire. */
const meltdown: Animation = (dots, seconds) => {
  for (let x = 0; x < COLUMNS / 2; x++) {
    const drip =
      Math.sin(x * 0.6) ** 8 * (4 + 9 * fraction(Math.round(x / 5.24) * 0.37 + seconds * 0.8));
    for (let y = 0; y < 1 + drip; y++) twin(dots, x, y, 0.75 - x / 160);
  }
  flames(dots, seconds, 17);
  sparks(dots, 10, HEIGHT, 60, fraction(seconds * 1.2));
};

/** Ingots ride a belt. */
const conveyor: Animation = (dots, seconds) => {
  for (let ingot = 0; ingot < 6; ingot++) {
    const x = (COLUMNS + 16) * fraction(ingot / 6 + seconds * 0.6) - 16;
    for (let row = 0; row < 5; row++)
      dots.box(x + 2 - row / 2, 14 + row, 10 + row, 1, row ? 0.48 : 0.75);
  }
  dots.box(0, 20, COLUMNS, 1, 0.5);
  for (let x = 0; x < COLUMNS; x += 6) dots.box(x + ((seconds * 86) % 6), 22, 3, 1, 0.45);
};

/** A ball falls into each ladle, with a splash. */
const quench: Animation = (dots, seconds) => {
  const y = Math.round(-6 + 90 * seconds * seconds);
  if (y < 15) turned(dots, BALL, 10, y, 0, 1);
  else sparks(dots, 10, 12, 30, fraction((seconds - 0.48) * 1.3));
  turned(
    dots,
    LADLE,
    10,
    18,
    y < 15 ? 0 : (0.2 * Math.sin(seconds * 14)) / (1 + seconds * seconds),
    0.8,
  );
};

/** It shows the kind of part that the mission is played on. */
const mission: Animation = (dots, seconds, moment) => {
  const { table, turn } = moment;
  const rule = turn?.mission && missionAt(table, turn.mission.index);
  const shots = rule?.shots ?? [];
  const uses = (parts: readonly { id: string }[]): boolean =>
    parts.some(({ id }) => shots.includes(id));
  if (uses(table.magnets)) magnet(dots, seconds, moment);
  else if (uses(table.saucers)) pour(dots, seconds, moment);
  else if (table.orbits.some((id) => shots.includes(id))) conveyor(dots, seconds, moment);
  else ((rule?.goal ?? 0) >= MANY_HITS ? furnace : gears)(dots, seconds, moment);
};

export const DISPLAY_THEME: DisplayTheme = {
  colour: [3.6, 0.66, 0.035],
  animations: {
    title: pour,
    mission,
    lock: quench,
    multiball: pour,
    cheer: forge,
    climax: meltdown,
    rush: conveyor,
    launch: furnace,
    danger: hazard,
  },
  events: {
    magnetCatch: { animation: magnet },
    lightOn: { animation: gears },
    multiplier: { animation: furnace },
    rankUp: { animation: gears },
    missionDone: { headline: 'Job done' },
    lockLit: { headline: 'Lock is hot' },
  },
  idle(dots, seconds, { turn }) {
    if (turn?.multiball) flames(dots, seconds, 14);
    else cog(dots, 7, 16, 7, seconds * (turn?.mission ? 2 : 0.6), 0.55);
  },
};
