// A match's picture in the picker: its venue, and its team in their kit. A champion stands large.
import { around, CanvasPainter, faded } from '../../../render/modelling/canvas-painter';
import { ORIGIN, points, polar, star } from '../../../render/modelling/outlines';
import { itemAt } from '../../../sim/data';
import { TAU, type Point } from '../../../sim/math';
import { between, pick, seeded, type Random } from '../../../sim/random';
import type { Match, Venue } from '../rules/tournament/plan';
import { lookOf, type Look } from '../view/figure/looks';
import { RUBBER } from '../view/palette';
import { disc, paintLayers, paintMascot, type Layer } from '../view/tournament/mascot';
import { skyOf } from '../view/tournament/sky-colours';
import { championOf, mixed, seedOf, teamsOf } from '../view/tournament/teams';

const PICTURE = around(ORIGIN, 16, 9);
const HORIZON = -1.4;
const SKINS = ['#f0b98c', '#b87a4c', '#f6cfae', '#8a5836', '#dca070'];

type Backdrop = (painter: CanvasPainter, match: Match, random: Random) => void;

function paintNight(painter: CanvasPainter, glow: string, random: Random): void {
  painter.box().fill(painter.linear({ x: 0, y: HORIZON }, { x: 0, y: 4.5 }, glow, '#070a24'));
  for (let count = 0; count < 50; count++)
    painter.circle({ x: between(random, -8, 8), y: between(random, 0, 4.5) }, 0.03).fill('#ffffff');
}

const BACKDROPS: Record<Venue, Backdrop> = {
  gym(painter, match, random) {
    const teams = teamsOf(match);
    painter.box().fill('#161a40');
    for (let y = 2; y > HORIZON; y -= 0.9) {
      for (let x = -8 + (y % 0.4); x < 8.4; x += 0.8) {
        const shirt = itemAt(teams, Number(x > between(random, -3, 3))).shirt;
        painter.circle({ x, y: y - 0.5 }, 0.38).fill(mixed(shirt, '#161a40', 0.6));
        painter.circle({ x, y }, 0.27).fill(mixed(pick(random, SKINS), '#161a40', 0.55));
      }
    }
    for (let x = -8; x < 8; x++) {
      const top = 3.8 + 0.012 * x * x;
      painter.polygon(points(x, top, x + 0.4, top - 0.8, x + 0.8, top));
      painter.fill(itemAt(teams, x & 1).shirt);
    }
  },
  rooftop(painter, match, random) {
    const [air, moon] = skyOf(match);
    paintNight(painter, air, random);
    painter.glow({ x: 6, y: 3 }, 3, moon, 0.5).circle({ x: 6, y: 3 }, 1).fill(moon);
    for (let left = -8; left < 8; left += 1.3) {
      const height = between(random, 1.6, 4.2);
      painter.box({ left, bottom: HORIZON, width: 1.2, height }).fill('#14122e');
      for (let count = 0; count < 8; count++) {
        const x = left + pick(random, [0.25, 0.6, 0.95]);
        const y = HORIZON + height - 0.4 * Math.ceil(between(random, 0, 6));
        painter.box(around({ x, y }, 0.16, 0.2)).fill('#ffc070');
      }
    }
  },
  station(painter, match, random) {
    const [air, land] = skyOf(match);
    const centre = { x: 3, y: -7 };
    paintNight(painter, '#180c38', random);
    painter.blurred(air, 1, () => painter.circle(centre, 10.4).fill(mixed(air, '#081030', 0.5)));
    painter.inside(() => {
      for (let count = 0; count < 60; count++) {
        const at = { x: between(random, -6, 8), y: between(random, -1, 3.4) };
        if (count < 30)
          painter.circle(at, between(random, 0.2, 0.7)).fill(mixed(land, '#081030', 0.4));
        else painter.box(around(at, between(random, 0.6, 2), 0.2), 0.1).fill('#ffffff60');
      }
    });
    for (const x of [-7, 7])
      painter
        .line(points(x, HORIZON, x * 1.06, 2, x * 0.9, 5))
        .stroke('#56648c', 0.6)
        .stroke('#70e8ff', 0.1);
  },
};
const FLOORS: Record<Venue, string> = { gym: '#d09450', rooftop: '#5c5a72', station: '#40587c' };

/** With a ball held high. `size` is the radius of its head. */
function paintAthlete(painter: CanvasPainter, look: Look, feet: Point, size: number): void {
  const { skin, shirt, shorts, trim } = look;
  const body: Layer[] = [
    [skin, 'M1.5 9L2 2H6L6 9Z*'],
    ['#f4f4f4', 'M1.2 0V3Q9 5 9 0Z*'],
    [shorts, 'M-6.6 6H6.6V10H-6.6Z'],
    [skin, 'M5 18L11 12 8 9.5 5 13ZM-5 18L-14 23-15.5 19-6 13Z'],
    [shirt, 'M-6.6 9H6.6L6.4 14 9 15.5 5 20H-5L-9.5 20.5-9.5 15-6.4 14Z'],
    [RUBBER, disc(-16, 25, 5)],
    ['#ffffff', 'M-20.6 23Q-16 23.5-13 29L-11.7 27.5Q-15 22-19.6 21.5Z'],
  ];
  painter.box(around(feet, 2.4 * size, 0.45 * size), size).fill('#00001060');
  paintLayers(painter, body, feet, size);
  painter.polygon(star({ x: feet.x, y: feet.y + 1.3 * size }, 0.28 * size, 0.12 * size, 5));
  painter.fill(trim);
  paintMascot(painter, look, { x: feet.x, y: feet.y + 3 * size }, size);
}

/** The first rival, who is the champion if there is one, is in the middle and in front. */
function paintTeam(painter: CanvasPainter, match: Match, isFinal: boolean): void {
  const { length } = match.rivals;
  const pitch = isFinal ? 2.4 : Math.min(4.4, 14.5 / length);
  for (let index = length - 1; index >= 0; index--) {
    const step = Math.ceil(index / 2) * (index % 2 ? 1 : -1);
    const nudge = isFinal ? 1.4 * Math.sign(step) : length % 2 ? 0 : -pitch / 2;
    const isLarge = isFinal && index === 0;
    const feet = { x: step * pitch + nudge + 0.1, y: isLarge ? -5 : -4 + 0.3 * Math.abs(step) };
    paintAthlete(painter, lookOf(match, index + 1), feet, isLarge ? 2 : pitch * 0.34);
  }
}

export function paintThumbnail(
  match: Match,
  context: CanvasRenderingContext2D,
  width: number,
  height: number,
): void {
  const { venue } = match;
  const painter = new CanvasPainter(PICTURE, width / PICTURE.width);
  const [, { light }] = teamsOf(match);
  BACKDROPS[venue](painter, match, seeded(seedOf(match)));
  const isFinal = championOf(match) !== undefined;
  for (let ray = 0; isFinal && ray < 14; ray++) {
    const tips = [0, 0.5].map((edge) => polar(ORIGIN, 12, ((ray + edge) * TAU) / 14));
    painter.polygon([ORIGIN, ...tips]).fill(painter.radial(ORIGIN, 10, light, faded(light, 0)));
  }
  const floor = FLOORS[venue];
  painter.box({ ...PICTURE, height: HORIZON - PICTURE.bottom });
  painter.fill(painter.radial({ x: 0, y: -3 }, 10, floor, floor, mixed(floor, '#080a20', 0.7)));
  for (let x = -12; x <= 12; x += 1.5)
    painter.line(points(x * 0.7, HORIZON, x, -4.5)).stroke('#00001028', 0.04);
  painter
    .line(points(-8, HORIZON, 8, HORIZON))
    .stroke('#0c1028', 0.5)
    .stroke(light, 0.12);

  paintTeam(painter, match, isFinal);
  context.drawImage(painter.context.canvas, 0, 0, width, height);
}
