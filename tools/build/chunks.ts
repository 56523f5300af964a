// Code that is always fetched together goes in one file, because gzip does better on that than on its pieces.
import type { Rolldown } from 'vite';

/** The first page needs these before any picture, and must not wait for Three.js. */
const BEFORE_PICTURE = /\/(graphics-settings|quality)\.ts$/;
const GRAPHICS = /\/node_modules\/three\/|\/(src|shaders)\/render\//;
/** Pinball, whose first play is the largest, uses none of these. */
const MORE_GRAPHICS =
  /\/render\/.*(instance-culling|show-if|turning-scenery|turn\.glsl|noise\.glsl|ink\.frag)/;
/** Only the lab, a race and the experiments need these. */
const OVERLAYS = /\/render\/.*(debug-draw|zoom)/;
/** Small files go together. Pinball's tables are large, so each is fetched alone. */
const SMALL_STAGES = /\/src\/games\/(?!pinball\/)([^/]+)\/stages\//;
const RULES = /\/src\/games\/([^/]+)\/(?:rules\/|table-format)/;
/** Pinball fetches these on demand. */
const SANDBOX = /\/pinball\/rules\/sandbox\//;
/** Only the editor and its worker need these. */
const TABLE_CHECK = /\/pinball\/rules\/(table\/starter|check\/(?!barriers|open-area))/;
const THEME = /\/(?:src\/games\/pinball\/themes|shaders\/games\/pinball)\/(?!editor)([^/]+)\//;
/** What every table is seen and heard with. That is all of pinball but these, which load before it or on demand. */
const TABLE_VIEW =
  /\/games\/pinball\/(?!index|stats|achievements|cabinet-art|thumbnail|guide|gravity-tour|table-format|rules\/|editor\/|.*sandbox|.*\.json)/;
/** A worker loads these too, so they are kept apart from what needs a page. */
const FOR_WORKERS = /\/src\/sim\/|\/node_modules\/valibot\/|vite\/preload-helper/;

/** Too small for a file each, and pinball's rules need none of them. */
const MORE_SIM = /\/src\/sim\/(shove|compass|reaction|quantile|trial)\.ts$/;

function chunkOf(id: string): string | null {
  if (MORE_SIM.test(id)) return 'sim-more';
  if (MORE_GRAPHICS.test(id)) return 'graphics-more';
  if (OVERLAYS.test(id)) return 'graphics-overlays';
  if (GRAPHICS.test(id)) return BEFORE_PICTURE.test(id) ? null : 'graphics';
  const staged = SMALL_STAGES.exec(id)?.[1];
  if (staged) return `stages-${staged}`;
  const theme = THEME.exec(id)?.[1];
  if (theme) return `theme-${theme}`;
  if (TABLE_VIEW.test(id)) return 'view-pinball';
  if (SANDBOX.test(id)) return 'rules-sandbox';
  if (TABLE_CHECK.test(id)) return 'rules-table-check';
  const game = id.includes('/cannon-es/') ? 'pinball' : RULES.exec(id)?.[1];
  return game ? `rules-${game}` : null;
}

export const CODE_SPLITTING: Rolldown.OutputOptions['codeSplitting'] = {
  includeDependenciesRecursively: false,
  groups: [
    { name: chunkOf, debugName: 'games and graphics' },
    { name: 'sim', test: FOR_WORKERS, tags: ['$initial'] },
    { name: 'index', test: (id) => !id.includes('-worker'), tags: ['$initial'] },
  ],
};
