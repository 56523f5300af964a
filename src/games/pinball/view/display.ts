// The dot-matrix display: the score, and a word for each feat.
import { CanvasTexture, Mesh, NearestFilter, PlaneGeometry, Vector2 } from 'three';
import fragmentShader from '../../../../shaders/pinball/display.frag?raw';
import { formatScore } from '../../../platform/format';
import { createCanvas, displayFont } from '../../../stage/sheet';
import { upright } from '../../../stage/solids';
import type { EventType } from '../rules/events';
import { isReadyToLaunch } from '../rules/state';
import type { Moment } from './moment';
import { BACK_Y, type Workshop } from './workshop';

export const DISPLAY = { width: 352, height: 88, centre: 166 } as const;
const DOTS = new Vector2(128, 32);
const MESSAGE_SECONDS = 1.6;

/** The first that is recent is shown, so the greater feats come first. */
const MESSAGES: readonly (readonly [EventType, string])[] = [
  ['goal', 'GOAL!'],
  ['drain', 'BALL LOST'],
  ['dropBankDone', 'JET BONUS'],
  ['standupsDone', 'ION BONUS'],
  ['rolloversDone', 'SUN BONUS'],
  ['orbit', 'ORBIT'],
  ['rampMade', 'RAMP'],
  ['saucerCatch', 'ABDUCTED'],
  ['rescue', 'BALL FREED'],
];

function linesFor(moment: Moment): readonly [large: string, small: string] {
  const { state } = moment;
  const score = formatScore(state.score);
  if (moment.frame.titleShare > 0.5) return ['FREE PLAY', 'PRESS ENTER'];
  if (state.outcome) return [state.outcome === 'won' ? 'YOU WIN' : 'GAME OVER', score];
  const message = MESSAGES.find(([type]) => moment.since(type) < MESSAGE_SECONDS);
  if (message) return [message[1], score];
  const ball = `BALL ${state.ballsPerGame - state.ballsLeft + 1}`;
  if (isReadyToLaunch(state)) return ['LAUNCH', state.goal ? `AIM FOR ${state.goal}` : ball];
  if (state.goal === null) return [score, ball];
  return [score, state.score < state.goal ? `${state.goal - state.score} TO GO` : 'KEEP GOING'];
}

export function buildDisplay(shop: Workshop): void {
  const context = createCanvas(DOTS.x, DOTS.y);
  const picture = new CanvasTexture(context.canvas);
  picture.generateMipmaps = false;
  picture.minFilter = picture.magFilter = NearestFilter;
  const material = shop.lighting.material({
    fragmentShader,
    uniforms: { picture: { value: picture }, dots: { value: DOTS } },
  });
  const panel = upright(new PlaneGeometry(DISPLAY.width, DISPLAY.height));
  shop.scene.add(new Mesh(panel.translate(0, BACK_Y - 6.5, DISPLAY.centre), material));

  let shown = '';
  shop.animate((moment) => {
    const [large, small] = linesFor(moment);
    if (shown === large + small) return;
    shown = large + small;
    context.fillStyle = '#000000';
    context.fillRect(0, 0, DOTS.x, DOTS.y);
    context.textAlign = 'center';
    context.fillStyle = '#ffffff';
    context.font = displayFont(19);
    context.fillText(large, DOTS.x / 2, 17, DOTS.x - 4);
    context.fillStyle = '#c8c8c8';
    context.font = displayFont(11);
    context.fillText(small, DOTS.x / 2, 29, DOTS.x - 4);
    picture.needsUpdate = true;
  });
}
