// The pod that holds one of Endless's upgrades, and each upgrade's icon as a left half.
import type { Sprite } from '../../drawings';
import type { UpgradeId } from '../../rules/campaign/upgrades';
import { Sculpture } from '../voxels/sculpture';
import { inflate } from '../voxels/sprites';

const MARKS: Sprite['marks'] = {
  W: { colour: '#e8f4ff', glow: 0.5, depth: 1 },
  C: { colour: '#28b8ff', glow: 1.1, depth: 1 },
  Y: { colour: '#ffc020', glow: 1.1, depth: 1 },
  O: { colour: '#ff6010', glow: 1.1, depth: 1 },
  G: { colour: '#48f050', glow: 0.8, depth: 1 },
  S: { colour: '#8088b0', glow: 0.25, depth: 1 },
};

const ICONS: Readonly<Record<UpgradeId, string>> = {
  trigger: '.....W ....WW .W..WW WW..CC WW..CC CC...C CC...C .C.... .C...C ...... .C....',
  engine: '...WWW ...SSS ..SSSS .SSSSS ...... ..OYYW ..OYYW ...OYY ...OOY ....OO .....O',
  pierce: '.....W ....WW ...WWW ..W.WW .....C GGGG.C GGGG.C .....C GGGG.C GGGG.C .....C',
  wings: 'CCC... CC.... C.C... ...C.. .....W .....W ....WW .W.WWC .WWWWC .WWWWW .W..C.',
  wrecker: '.....W ....W. .....W ...SSS ..SSSS .SSOSS .SSSOO .SSSSS .SSOSS ..SSSS ...SSS',
  fuse: '.WWWWW ..W... ..WYYY ...WYY ....WY .....Y ....W. ...W.Y ..W.YY ..WYYY .WWWWW',
  battery: '....WW ..WWWW ..W... ..W.GG ..W... ..W.GG ..W... ..W.GG ..W.GG ..W... ..WWWW',
  life: '.....W .....W ....WW ....WC .C..WC .W.WWW .WWWWW WWCWWW WCCWWW WW.SS. W..CC.',
  rebuild: '.....O ....OO ...OOO ..OOOO .OOOOO OOOOOO .WWWWW .WYYW. .WYYW. .WWWW. .WWWW.',
  bunkers: 'WWWWWW WCCCCC WCCCCW WCCCCW WCCWWW WCCCCW .WCCCW .WCCCC ..WCCC ...WWC .....W',
  bounty: '.....Y .....Y ....YY YYYYYY .YYYYW ..YYWW ...YYY ..YYYY ..YYY. .YYY.. .Y....',
};

export function sculptIcon(id: UpgradeId): Sculpture {
  return inflate({ rows: ICONS[id], marks: MARKS }, 0.2, 1);
}

export function sculptPod(): Sculpture {
  const steel = { colour: '#7884b0', glow: 0.08 };
  const back = { colour: '#0c1434', glow: 0.3 };
  const lamp = { colour: '#ffffff', glow: 1.5, isTinted: true };
  return new Sculpture(0.2, true).box([0, -2.2, -0.8], [2.2, 2.2, 0.2], (x, y, z) => {
    const reach = Math.max(x, Math.abs(y), (x + Math.abs(y)) * 0.68);
    if (reach > 2.1) return undefined;
    if (reach > 1.85) return steel;
    return reach > 1.65 ? (z < 0.1 ? lamp : undefined) : z < -0.5 ? back : undefined;
  });
}
