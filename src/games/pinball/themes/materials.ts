// What a theme's parts are made of. `theme.ts` has the rest of a theme.
import type { Font } from '../../../render/modelling/canvas-painter';
import type { Finish } from '../../../render/modelling/mesh-batch';
import type { Kind } from '../rules/table/schema';
import type { LightColours } from '../view/light/table-lighting';

/** Colours by their use. `ink` is the darkest, and `pale` the lightest. */
export type Hue =
  'left' | 'right' | 'action' | 'prize' | 'go' | 'rare' | 'alarm' | 'bulb' | 'pale' | 'ink';

export interface Materials {
  light: LightColours;
  /** Of the playfield and the plastics, where it is not the arcade's own. */
  font?: Font;
  /** GLSL for `vec3 inkGlow(vec3 ink, vec2 place)`: the light that paint gives off. It may use `time`. */
  inkGlow?: string;
  /** How much of its print an unlit insert shows, where that is not 0.085. */
  unlitLens?: number;
  /** How pale an insert's black lettering turns while it is unlit, from 0 to 1. */
  unlitLettering?: number;
  /** Of the sparks and rings from a part that is hit, where that is not the part's own colour. */
  sparks?: Hue;
  palette: Record<Hue, string>;
  finishes: Record<
    'chrome' | 'steel' | 'wire' | 'brass' | 'rubber' | 'felt' | 'black' | 'bat' | 'batRubber',
    Finish
  >;
  /** For parts that have no colour in the file. Other kinds take the colour of their side of the table. */
  hues: Partial<Record<Kind, Hue>>;
}
