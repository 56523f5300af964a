// The dot-matrix display in the backbox, and an inset copy for the cameras that cannot see that
// one.
import {
  DataTexture,
  LinearFilter,
  Mesh,
  PlaneGeometry,
  RedFormat,
  Vector2,
  type Vector4,
} from 'three';
import fragmentShader from '../../../../../shaders/games/pinball/display.frag?raw';
import insetShader from '../../../../../shaders/games/pinball/inset.vert?raw';
import { upright } from '../../../../render/modelling/solids';
import { BACK_Y } from '../dimensions';
import type { SceneBuilder } from '../scene-builder';
import type { Moment } from '../moment';
import type { DisplayTheme } from './animations';
import { COLUMNS, Dots, ROWS } from './dots';
import { drawPage } from './pages';

/** In dots, and in millimetres from one dot to the next. */
const MARGIN = 3;
const PITCH = 2.9;
export const DISPLAY = {
  width: PITCH * (COLUMNS + 2 * MARGIN),
  height: PITCH * (ROWS + 2 * MARGIN),
  centre: 166,
} as const;
const FRAMES_PER_SECOND = 30;

const AMBER = [3.6, 0.85, 0.06] as const;

/** For `Theme.buildDisplay`: the usual pages, with a theme's animations. */
export function displayOf(theme: DisplayTheme): (builder: SceneBuilder, inset: Vector4) => void {
  return (builder, inset) => {
    const { name } = builder.table.file;
    buildDisplay(
      builder,
      inset,
      (dots, moment) => drawPage(dots, moment, theme, name),
      theme.colour,
    );
  };
}

/** `inset` is the copy's place, as inset.vert has it. */
export function buildDisplay(
  builder: SceneBuilder,
  inset: Vector4,
  draw: (dots: Dots, moment: Moment) => void,
  lit: DisplayTheme['colour'] = AMBER,
): void {
  const dots = new Dots();
  const picture = new DataTexture(dots.levels, COLUMNS, ROWS, RedFormat);
  picture.minFilter = picture.magFilter = LinearFilter;
  const parameters = {
    fragmentShader,
    defines: { MARGIN: MARGIN.toFixed(1) },
    uniforms: {
      picture: { value: picture },
      dots: { value: new Vector2(COLUMNS, ROWS) },
      lit: { value: lit },
      place: { value: inset },
    },
  };
  const panel = upright(new PlaneGeometry(DISPLAY.width, DISPLAY.height));
  panel.translate(0, BACK_Y - 6.5, DISPLAY.centre);
  const insetMesh = new Mesh(
    new PlaneGeometry(2, 2),
    builder.lighting.material({
      ...parameters,
      vertexShader: insetShader,
      transparent: true,
      depthTest: false,
    }),
  );
  insetMesh.frustumCulled = false;
  insetMesh.renderOrder = 2;
  builder.scene.add(new Mesh(panel, builder.lighting.material(parameters)), insetMesh);

  let shown = NaN;
  builder.animate((moment) => {
    const frame = Math.floor(moment.time * FRAMES_PER_SECOND);
    // A picture whose clock stands still may be of another moment, after a seek.
    if (frame === shown && builder.elapsed > 0) return;
    shown = frame;
    draw(dots, moment);
    picture.needsUpdate = true;
  });
}
