// The score reels and signs in the backglass, and an inset copy for the cameras that cannot see those.
import type { ShaderMaterialParameters, Vector4 } from 'three';
import fragmentShader from '../../../../../../shaders/games/pinball/boardwalk/reels.frag?raw';
import vertexShader from '../../../../../../shaders/games/pinball/boardwalk/reels.vert?raw';
import { itemAt } from '../../../../../sim/data';
import type { Point } from '../../../../../sim/math';
import { around, type Area } from '../../../../../render/modelling/canvas-painter';
import { Instances } from '../../../../../render/modelling/instances';
import { ORIGIN } from '../../../../../render/modelling/outlines';
import { isTilted } from '../../../rules/state';
import { BACK_Y } from '../../../view/dimensions';
import { DISPLAY } from '../../../view/display';
import type { Level } from '../../../view/insert-levels';
import type { Moment } from '../../../view/moment';
import type { SceneBuilder } from '../../../view/scene-builder';
import { WINDOW } from '../cabinet/backglass';
import { DEEP, GOLD, MAROON, RED, WHITE } from '../palette';
import { ReelSet } from './reel-set';
import { DIGIT, Signs } from './signs';

const DIGITS = 7;
const PLAYERS = ['1ST', '2ND', '3RD', '4TH'];
const STRIP_Y = 104;
/** The light on the reels of whoever is up, of who waits, and of nobody, and on the zeros before a score. */
const LIGHT = { up: 1.5, waiting: 0.45, unused: 0.22, leadingZero: 0.3 };
/** Where in a piece's values the height of its picture is, and its level. */
const [PICTURE_Y, LEVEL] = [5, 8];

/** One rectangle of the display. It is hidden while its level is 0. */
interface Piece {
  values: Float32Array;
  level: Level;
  turn?(moment: Moment): number;
}

function piece(box: Area, picture: Area, level: Level, turn?: Piece['turn']): Piece {
  const values = [box, picture].flatMap(({ left, bottom, width, height }) => [
    left + width / 2,
    bottom + height / 2,
    width / 2,
    height / 2,
  ]);
  return { values: new Float32Array([...values, 0, turn ? 1 : 0, 0, 0]), level, turn };
}

function sign(picture: Area, at: Point, level: Level, scale = 1): Piece {
  return piece(around(at, scale * picture.width, scale * picture.height), picture, level);
}

function reels(
  setOf: (moment: Moment) => ReelSet,
  digits: number,
  window: Area,
  level: Level,
): Piece[] {
  const pitch = window.width / digits;
  // A low window shows less of the drum above and below its digit.
  const picture = around(ORIGIN, DIGIT.width, DIGIT.height * (window.height > 40 ? 1.04 : 0.92));
  return Array.from({ length: digits }, (_, reel) =>
    piece(
      { ...window, left: window.left + (reel + 0.05) * pitch, width: 0.9 * pitch },
      picture,
      (moment) => {
        const { turns } = setOf(moment);
        let isLeading = reel < digits - 1;
        for (let higher = 0; higher <= reel; higher++) isLeading &&= turns[higher] === 0;
        return level(moment) * (isLeading ? LIGHT.leadingZero : 1);
      },
      (moment) => itemAt(setOf(moment).turns, reel),
    ),
  );
}

function isOver({ isTitle, state }: Moment): boolean {
  return isTitle || state.outcome !== null;
}

/** One of three: the ball in play, a tilt, or the end of the game. */
function status(signs: Signs, ball: ReelSet, { x, y }: Point): Piece[] {
  const playing: Level = (moment) => Number(!isOver(moment) && !isTilted(moment.state));
  return [
    sign(signs.plate('BALL', 76, WHITE, DEEP), { x: x - 15, y }, playing),
    ...reels(
      () => ball,
      1,
      around({ x: x + 38, y }, 24, 29),
      (moment) => LIGHT.up * playing(moment),
    ),
    sign(signs.plate('TILT', 112, WHITE, RED), { x, y }, (moment) =>
      isOver(moment) || !isTilted(moment.state) ? 0 : 1 + moment.pulse(1),
    ),
    sign(
      signs.plate('GAME OVER', 122, WHITE, RED),
      { x, y },
      (moment) => 1.3 * Number(isOver(moment)),
    ),
  ];
}

/** For a score with more digits than there are reels. */
function overTheTop(signs: Signs, at: Point, scale: number): Piece {
  return sign(
    signs.plate('OVER THE TOP', 170, MAROON, GOLD),
    at,
    ({ state }) => 1.3 * Number(state.score >= 10 ** DIGITS),
    scale,
  );
}

/** Two players have a window each. With more, each window has two rows. */
function backglassPieces(signs: Signs, sets: readonly ReelSet[], ball: ReelSet): Piece[] {
  const { x, y, width, height } = WINDOW;
  const pieces = sets.flatMap((set, player) => {
    const light =
      (isCrowded: boolean): Level =>
      ({ state }) => {
        const others = state.waiting.length;
        if (isCrowded !== others > 1) return 0;
        return player === state.player ? LIGHT.up : player > others ? LIGHT.unused : LIGHT.waiting;
      };
    const row = { x: player % 2 ? x : -x, y: y + (player < 2 ? 1 : -1) * (height / 4) };
    const crowded = [
      sign(signs.plate(String(player + 1), 26), { ...row, x: row.x - width / 2 + 14 }, light(true)),
      ...reels(
        () => set,
        DIGITS,
        around({ ...row, x: row.x + 13 }, width - 30, height / 2 - 2),
        light(true),
      ),
    ];
    const name = signs.plate(`${PLAYERS[player]} PLAYER`, 122);
    const label = { x: Math.sign(row.x) * 124, y: STRIP_Y };
    crowded.push(
      sign(name, label, (moment) => (player === moment.state.player ? light(true)(moment) : 0)),
    );
    if (player > 1) return crowded;
    return [
      ...crowded,
      sign(name, label, light(false)),
      ...reels(() => set, DIGITS, around({ x: row.x, y }, width - 2, height - 3), light(false)),
    ];
  });
  return [
    ...pieces,
    ...status(signs, ball, { x: 0, y: STRIP_Y }),
    overTheTop(signs, { x: 0, y: 128 }, 0.66),
  ];
}

/** Only the player who is up. */
function insetPieces(signs: Signs, sets: readonly ReelSet[], ball: ReelSet): Piece[] {
  const label = { x: -80, y: -31 };
  return [
    sign(signs.backing(), ORIGIN, () => 0.9, 2),
    ...reels(
      ({ state }) => itemAt(sets, state.player),
      DIGITS,
      around({ x: 0, y: 14 }, 308, 56),
      () => LIGHT.up,
    ),
    ...PLAYERS.map((name, player) =>
      sign(signs.plate(`${name} PLAYER`, 122), label, ({ state }) =>
        Number(state.player === player),
      ),
    ),
    overTheTop(signs, label, 1),
    ...status(signs, ball, { x: 90, y: label.y }),
  ];
}

/** `inset` is the copy's place, as `Cameras` has it. */
export function buildReels(builder: SceneBuilder, inset: Vector4): void {
  const signs = new Signs(builder.quality.anisotropy);
  const sets = PLAYERS.map(() => new ReelSet(DIGITS));
  const ball = new ReelSet(1);
  builder.animate(({ state }) => {
    itemAt(sets, state.player).roll(state.score, builder.elapsed);
    for (const { player, score } of state.waiting)
      itemAt(sets, player).roll(score, builder.elapsed);
    for (let unused = state.waiting.length + 1; unused < sets.length; unused++)
      itemAt(sets, unused).roll(0, builder.elapsed);
    ball.roll(state.ballsPerGame - state.ballsLeft + 1, builder.elapsed);
  });

  const { left, bottom, width, height } = signs.painter.area;
  const show = (pieces: readonly Piece[], parameters: ShaderMaterialParameters): void => {
    const uniforms = {
      signs: { value: signs.painter.texture },
      sheet: { value: [left, bottom, width, height] },
      place: { value: inset },
      halfSize: { value: [DISPLAY.width / 2, DISPLAY.height / 2] },
      glassY: { value: BACK_Y - 2 },
    };
    const material = builder.lighting.material({
      vertexShader,
      fragmentShader,
      uniforms,
      transparent: true,
      depthWrite: false,
      ...parameters,
    });
    const instances = new Instances(pieces.length, ['box', 'picture', 'look'], material);
    // The inset goes over everything, and the backglass's pieces under sparks and glares.
    instances.mesh.renderOrder = parameters.defines ? 2 : -1;
    builder.scene.add(instances.mesh);
    builder.animate((moment) => {
      for (const { values, level, turn } of pieces) {
        values[LEVEL] = level(moment);
        if (values[LEVEL] === 0) continue;
        if (turn) values[PICTURE_Y] = DIGIT.zero + DIGIT.height * turn(moment);
        instances.putAll(values);
      }
      instances.commit();
    });
  };
  show(backglassPieces(signs, sets, ball), {});
  show(insetPieces(signs, sets, ball), { defines: { IS_INSET: true }, depthTest: false });
}
