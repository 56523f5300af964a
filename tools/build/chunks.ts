// Code that is fetched at about the same time goes in one file, because gzip does better on that than on
// its pieces. In each table the first pattern that fits a module names its file.
import type { Plugin, Rolldown } from 'vite';
import { anyOf } from './patterns.ts';

type Table = [pattern: RegExp, name: string][];

/** What a first play fetches after the first page, and the rules, which workers fetch too. */
const GAMES: Table = [
  // The first page needs those two before any picture, and must not wait for Three.js.
  [
    /\/node_modules\/three\/|\/(src|shaders)\/render\/(?!(.*\/)?(graphics-settings|quality)\.ts$)/,
    'graphics',
  ],
  [/\/src\/sim\/|\/node_modules\/valibot\/|vite\/preload-helper/, 'sim'],
  // Only the sandbox, the editor and its worker need these.
  [
    /\/pinball\/rules\/(sandbox\/|table\/starter|check\/(?!barriers|open-area))/,
    'rules-pinball-extras',
  ],
  [/\/cannon-es\/|\/pinball\/table-format/, 'rules-pinball'],
  [/\/src\/games\/([^/]+)\/(rules\/|goal-words)/, 'rules-$1'],
];

/** Of what is left once the first page has its own. A module that none fits is placed by the bundler. */
const LATER: Table = [
  // The hall paints every cabinet before any game has come.
  [/\/(games\/[^/]+|hall)\/cabinet-art\.ts$|\/invaders\/drawings/, 'cabinet-art'],
  // What the hall and a run need, and then the styles of every other screen.
  [/\/(hall[^/]*|emblems|(hall|achievements)\/[^/]+|rules-card|run-buttons)\.css$/, 'play-styles'],
  [/\.css$/, 'more-styles'],
  [/\/src\/(games\/[^/]+|session|ui)\/achievements[./]/, 'achievements'],
  // Pinball's tables are large, so each is fetched alone.
  [/\/games\/(pinball\/stages|contract)\//, ''],
  [/\/games\/([^/]+)\/(stages\/|\w+-format\.ts$)/, 'stages-$1'],
  [/\/src\/(games\/[^/]+\/)?experiments\//, 'lazy-experiments'],
  [/\/(?:src\/games\/pinball\/themes|shaders\/games\/pinball)\/(?!editor)([^/]+)\//, 'theme-$1'],
  // The showcase lists every game's scenes before it has fetched any game.
  [
    /\/games\/[^/]+\/tour\.ts$|\/src\/(showcase\/|app\/open-showcase)|\/node_modules\/uqr\//,
    'showcase',
  ],
  [/\/besley\//, 'theme-boardwalk'],
  [/\/oswald\//, 'theme-foundry'],
  [
    /\/games\/pinball\/(guide|thumbnail|editor\/(view\/(assembly|anchored-builder)|blueprint\.frag))/,
    'pinball-extras',
  ],
  [/\/games\/pinball\/(?!editor\/|.*sandbox)/, 'view-pinball'],
  [/\/games\/(chomp|dodgeball)\/(?:view\/)?(rush|tournament)\//, 'presentation-$1-$2'],
  [
    /\/games\/invaders\/(picker|thumbnail|view\/(bosses\/(?!index)|pieces\/campaign|models\/upgrades)|.*worlds\/(moon|giant))/,
    'presentation-invaders-campaign',
  ],
  [/\/src\/games\/(?!pinball\/)([^/]+)\//, 'presentation-$1'],
  [/\/shaders\/games\/(?!pinball\/)([^/]+)\//, 'presentation-$1'],
  [
    new RegExp(
      anyOf(`/src/recordings/ /src/session/(own-stages|packed-tape|share-run|race-links)
        /src/save/stage-library /src/platform/files /src/app/open-packed
        /src/ui/widgets/(send-run|second-click) /idb-keyval/`),
    ),
    'recordings',
  ],
  [/\/src\/(editor\/|app\/open-editor)|\/games\/pinball\/editor\/(?!.*-worker\.ts$)/, 'editor'],
  [/\/src\/watch\//, 'watch'],
  [/\/src\/lab\/(paths|pens|projection|axes|scale)\./, 'lab-paths'],
  [
    /\/src\/(ui\/screens\/game\/(stage-|guide-page|story\/)|ui\/widgets\/thumbnail|session\/progress)/,
    'game-pages',
  ],
  [
    /\/src\/daily\/(hall-card|emblems|use-today|dates|progress|eras|schedule|links|medals|contest|recognise)/,
    'daily-card',
  ],
];

/** An empty name leaves the module to the bundler. */
function nameFrom(table: Table): (id: string) => string | null {
  return (id) => {
    for (const [pattern, name] of table) {
      const found = pattern.exec(id);
      if (found) return name.replace(/\$(\d)/g, (_, group) => found[Number(group)] ?? '') || null;
    }
    return null;
  };
}

export const CODE_SPLITTING: Rolldown.OutputOptions['codeSplitting'] = {
  includeDependenciesRecursively: false,
  groups: [
    { name: nameFrom(GAMES), debugName: 'graphics and rules' },
    { name: 'index', test: (id) => !id.includes('-worker'), tags: ['$initial'] },
    { name: nameFrom(LATER), debugName: 'views and later screens' },
  ],
};

/** Of two files that import each other, one runs before what it needs is there. */
export function noChunkCycles(): Plugin {
  return {
    name: 'no-chunk-cycles',
    generateBundle(_options, bundle) {
      const checked = new Set<string>();
      const check = (file: string, path: string[]): void => {
        if (path.includes(file))
          this.error(`${[...path, file].join(' imports ')}. Update tools/build/chunks.ts.`);
        const chunk = bundle[file];
        if (checked.has(file) || chunk?.type !== 'chunk') return;
        checked.add(file);
        for (const next of chunk.imports) check(next, [...path, file]);
      };
      for (const file of Object.keys(bundle)) check(file, []);
    },
  };
}
