// Whatever is friendly is blue-white, and red is kept for what can hurt.
import { Color } from 'three';

export const FRIENDLY = '#38c8ff';
export const DANGER = '#ff2038';
export const AMBER = '#ffb028';
const FLAME = '#ff4a0c';

export const COLOUR_CODES = {
  pink: '#ff2ab0',
  green: '#48f050',
  orange: '#ff9a20',
  violet: '#a070ff',
};

export const INKS = {
  friendly: new Color(FRIENDLY),
  engine: new Color('#1880ff'),
  danger: new Color(DANGER),
  amber: new Color(AMBER),
  flame: new Color(FLAME),
  fire: new Color('#ff8420'),
  spark: new Color('#ffc060'),
  bomb: new Color('#ff0028'),
  lightning: new Color('#c060ff'),
  ash: new Color('#a098a8'),
  bunker: new Color('#6c9cf0'),
  white: new Color('#ffffff'),
  shield: new Color('#b050ff'),
};

export const FAMILY_INKS = {
  pink: new Color(COLOUR_CODES.pink),
  green: new Color(COLOUR_CODES.green),
  orange: new Color(COLOUR_CODES.orange),
  violet: new Color(COLOUR_CODES.violet),
};
