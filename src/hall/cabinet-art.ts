import { PLAIN_CABINET, type CabinetArt } from '../games/contract/cabinet-art';
import type { Game } from '../games/contract/game';

// Not in the catalogue, so that a link straight to a game does not fetch every cabinet.
const ART = import.meta.glob<CabinetArt>(['../games/*/cabinet-art.ts', '!../games/contract/*'], {
  import: 'CABINET_ART',
  eager: true,
});

export function cabinetArtOf({ id }: Game): CabinetArt {
  return ART[`../games/${id}/cabinet-art.ts`] ?? PLAIN_CABINET;
}
