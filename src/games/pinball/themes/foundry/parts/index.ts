// The parts that this theme builds its own way, or sets in ironwork of its own.
import { ShapeUtils } from 'three';
import { itemAt } from '../../../../../sim/data';
import { DEGREE, lerp, TAU } from '../../../../../sim/math';
import { around, type Lettering } from '../../../../../render/modelling/canvas-painter';
import { MeshBatch, neon } from '../../../../../render/modelling/mesh-batch';
import {
  closed,
  subdivided,
  wrap,
  ORIGIN,
  points,
  polar,
  regular,
  roundedBox,
  star,
  symmetric,
} from '../../../../../render/modelling/outlines';
import { raised, slab, wire } from '../../../../../render/modelling/solids';
import { flipperAngle } from '../../../rules/parts/flipper';
import { BALL_RADIUS, HALF_WIDTH } from '../../../rules/table/cabinet';
import { fillWithText } from '../../../view/lettering';
import { DISC, DISC_ARMS } from '../../../view/parts/disc';
import { FLIPPER } from '../../../view/parts/flipper';
import { buildShotLamps, INSERT } from '../../../view/parts/insert';
import { MAGNET } from '../../../view/parts/magnet';
import { postsOf } from '../../../view/parts/rubber';
import { SLINGSHOT } from '../../../view/parts/slingshot';
import { TEXT } from '../../../view/parts/text';
import type { Theme } from '../../theme';
import { plate, rivets, stud } from '../art/metalwork';
import { scaled } from '../art/pictures';
import { BRASS, GILT, INK, LOGO, SOOT } from '../palette';
import { buildBumper } from './bumper';
import { buildChute } from './ramp';
import { buildWall } from './wall';

/** In the size of a shot's arrow. */
const SHOT_PLATE = symmetric(points(0.01, -3.1, 1.4, -2.5, 1.4, 2.3));
/** Oswald is narrow, so it is set larger than a file asks, to fill the same room. */
export const TEXT_SCALE = { plain: 1.2, bold: 1.2, logo: 1.42 };
const LENS_LETTERS: Lettering = { colour: '#ffe878', outlines: [[INK, 0.2]], stretch: 1.15 };
const WORK_LIGHT = { colour: '#e8f0ff', radius: 170, strength: 3 };
const ARCS = 3;
const BAT_TOP = 21;
const SLINGSHOT_TOP = 26;

export const PARTS: Theme['parts'] = {
  wall: buildWall,
  bumper: buildBumper,
  ramp: buildChute,

  flipper(builder, part, theme) {
    FLIPPER.build?.(builder, part, theme);
    const flipper = itemAt(builder.table.flippers, part.index);
    // A work light picks out one that is up the table.
    if (!builder.table.mainFlippers.includes(flipper))
      builder.lighting.pool({ x: part.x - flipper.side * part.length, y: part.y }, WORK_LIGHT);
    const ends = [
      { ...ORIGIN, radius: 5 },
      { x: part.length - 3, y: 0, radius: 2 },
    ];
    const inlay = builder.addMoving(
      new MeshBatch().add(slab(wrap(ends), BAT_TOP - 1, BAT_TOP + 0.4), SOOT),
      part,
    );
    builder.animate(({ frame: { before, now, blend } }) => {
      inlay.rotation.z = lerp(flipperAngle(before, flipper), flipperAngle(now, flipper), blend);
    });
  },

  slingshot(builder, part, theme) {
    SLINGSHOT.build?.(builder, part, theme);
    const posts = postsOf(part);
    if (ShapeUtils.isClockWise(posts)) posts.reverse();
    const rim = raised(subdivided(closed(wrap(posts, 1.5)), 6), SLINGSHOT_TOP);
    builder.fixtures.add(wire(rim, 1.7, rim.length), BRASS);
  },

  text(builder, part, theme) {
    const { playfield: painter, table } = builder;
    const size = part.size * TEXT_SCALE[part.style];
    if (part.style === 'logo') {
      const width = Math.min(
        2 * HALF_WIDTH,
        size * (painter.textWidth(part.text ?? table.file.name, LOGO) + 0.5),
      );
      const banner = roundedBox(around(ORIGIN, width, size + 2), 3);
      painter.at(part, part.angle * DEGREE, () => {
        plate(painter, banner, 'dark', 2);
        rivets(painter, banner, 4, 12);
      });
    }
    TEXT.build?.(builder, { ...part, size }, theme);
  },

  insert(builder, insert, theme) {
    const { playfield: painter } = builder;
    const { size, label } = insert;
    const isNamed = label !== undefined && label !== '*';
    if (insert.shape !== 'shot') {
      // A lens sits inside the room that its rim is given, and has pale letters, which read while it is dark.
      const isWide = insert.shape === 'plate';
      const lens = {
        ...insert,
        size: isWide ? 0.92 * size : size,
        label: isNamed ? undefined : label,
      };
      INSERT.build?.(builder, lens, theme);
      const room = around(ORIGIN, size * (isWide ? 3 : 1.6), size * 1.75);
      if (isNamed)
        painter.at(insert, insert.angle * DEGREE, () =>
          fillWithText(painter, label, room, LENS_LETTERS),
        );
      return;
    }
    painter.at(insert, insert.angle * DEGREE, () => {
      const outline = scaled(SHOT_PLATE, size);
      plate(painter, outline, 'dark', 1.6, () =>
        painter.polygon(outline).stroke(GILT, 5).stroke('#34302d', 3),
      );
      if (isNamed)
        fillWithText(painter, label, around({ x: 0, y: -1.7 * size }, 2.45 * size, 1.6 * size), {
          colour: '#fff4dc',
          outlines: [[INK, 0.1]],
          stretch: 1.25,
        });
    });
    buildShotLamps(builder, insert, isNamed ? [-1.45] : [-1.45, 1.55]);
  },

  magnet(builder, magnet, theme) {
    const { playfield: painter, lighting } = builder;
    const { radius, index } = magnet;
    const colour = builder.colourOf(magnet);
    painter.at(magnet, TAU / 16, () => {
      plate(painter, regular(ORIGIN, radius + 12, 8), 'iron', 2);
      painter.circle(ORIGIN, radius + 3).stroke('#2a74b8', 2.4);
      for (const at of regular(ORIGIN, radius + 8, 8)) stud(painter, at);
    });
    MAGNET.build?.(builder, magnet, theme);
    // Lightning crawls from the rim to a ball that is held.
    const lamp = lighting.lamp(({ state }) => Math.sign(itemAt(state.magnets, index).held));
    const arcs = new MeshBatch();
    for (let arc = 0; arc < ARCS; arc++) {
      const path = Array.from({ length: 7 }, (_, step) => ({
        ...polar(
          ORIGIN,
          radius - (step / 6) * (radius - BALL_RADIUS + 3),
          (arc * TAU) / ARCS + 0.2 * Math.sin(step * step + arc),
        ),
        height: 1 + 3 * step,
      }));
      arcs.add(wire(path, 0.8, 6, 3), neon(colour, 1.6, lamp));
    }
    const joint = builder.addMoving(arcs, magnet, 0, 'light');
    builder.animate(({ time }) => (joint.rotation.z = Math.floor(time * 12) * 0.77));
  },

  disc(builder, disc, theme) {
    const { prints } = builder;
    const { radius } = disc;
    DISC.build?.(builder, disc, theme);
    prints.at(disc, 0, () => {
      const turned = prints.context.createConicGradient(0, 0, 0);
      for (let stop = 0; stop <= 2 * DISC_ARMS; stop++)
        turned.addColorStop(stop / (2 * DISC_ARMS), stop % 2 ? '#b8b4b0' : '#343030');
      prints.circle(ORIGIN, radius + 1).fill(turned);
      for (let groove = 4; groove < radius; groove += 1.5)
        prints.circle(ORIGIN, groove).stroke('#00000030', 0.5);
      for (let arm = 0; arm < DISC_ARMS; arm++)
        prints.at(ORIGIN, (arm * TAU) / DISC_ARMS, () =>
          prints
            .polygon(scaled(points(0.93, -0.1, 0.8, 0.38, 0.3, 0.1, 0.62, 0.08), radius))
            .stroke(INK, 2)
            .fill('#e8500c'),
        );
      plate(prints, regular(ORIGIN, 0.28 * radius, 24), 'brass');
      prints.polygon(star(ORIGIN, 0.14 * radius, 0.14 * radius, 3)).fill('#2a2422');
      prints.circle(ORIGIN, radius).stroke(INK, 3);
    });
  },
};
