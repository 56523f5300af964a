// An arcade with many stages: a copy of the project, extended as docs/extending.md says, and built.
import { execFileSync } from 'node:child_process';
import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { serve, test as base } from './fixtures';

const PROJECT = [
  'src',
  'shaders',
  'assets',
  'tools',
  'index.html',
  'package.json',
  'tsconfig.json',
  'vite.config.ts',
];
/** The ids of the pinball tables that are added. */
export const TABLES = ['aa', 'bb', 'cc'];
export const COURSES = 40;
/** The third course's. It is long, and looks like markup. */
export const ODD_NAME = '<img src=x> The long way round the edge';

/** The example's courses again, as a sequence in chapters. */
const TRAIL = `
import { defineGame } from './contract/game';
import { Stages } from './contract/stages';
import { dot } from './dot';

export const trail = defineGame({
  ...dot,
  id: 'trail',
  title: 'Trail',
  modes: [{ ...dot.modes[1], hasShortAttempts: true }],
  controls: { ...dot.controls, commandKeys: { restart: ['KeyR'] } },
  stages: Stages.of({
    ...dot.stages.spec,
    opensNext: 2,
    chapters: { zigzag: 'Meadow', 'course-8': 'Forest', 'course-21': 'Summit' },
  }),
});
`;

function edit(path, change) {
  writeFileSync(path, change(readFileSync(path, 'utf8')));
}

function addExampleGame(games) {
  cpSync('docs/example-game', join(games, 'dot'), { recursive: true });
  for (const name of readdirSync(join(games, 'dot'), { recursive: true }))
    if (name.endsWith('.ts'))
      edit(join(games, 'dot', name), (text) => text.replaceAll('/src/', '/'));
  writeFileSync(join(games, 'trail.ts'), TRAIL);
  const imports = `import { dot } from './dot';\nimport { trail } from './trail';\n`;
  edit(
    join(games, 'catalogue.ts'),
    (text) => imports + text.replace(/(CATALOGUE.*)\];/, '$1, dot, trail];'),
  );
  for (let number = 3; number <= COURSES; number++) {
    const coins = [1, 2, 3, 4, 5].map((step) => ({
      x: 1 + ((number * step * step) % 14),
      y: 1 + ((number + step * 3) % 7),
    }));
    const name = number === 3 ? ODD_NAME : `Course ${number}`;
    const file = join(
      games,
      'dot/stages',
      `${String(number).padStart(2, '0')}-course-${number}.json`,
    );
    writeFileSync(
      file,
      JSON.stringify({ name, summary: `<b>${name}</b>`, coins, silver: 30, gold: 20 }),
    );
  }
}

/** Each lacks another of Astro's parts, so that no two have the same picture. */
function addTables(stages) {
  const astro = JSON.parse(readFileSync(join(stages, 'astro.json'), 'utf8'));
  const inserts = astro.parts.filter(({ kind }) => kind === 'insert');
  for (const [index, id] of TABLES.entries()) {
    const parts = astro.parts.filter((part) => part !== inserts[index]);
    writeFileSync(
      join(stages, `${id}.json`),
      JSON.stringify({ ...astro, name: `Table ${id}`, parts }),
    );
  }
}

/** Returns the folder of the copy. Its build is in `dist`. */
export function buildStagedSite() {
  const root = mkdtempSync(join(tmpdir(), 'staged-arcade-'));
  for (const part of PROJECT) cpSync(part, join(root, part), { recursive: true });
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
  addExampleGame(join(root, 'src/games'));
  addTables(join(root, 'src/games/pinball/stages'));
  execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build', '--logLevel', 'warn'], {
    cwd: root,
  });
  return root;
}

/** As the usual `test`, on that arcade. */
export const test = base.extend({
  site: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
    async ({}, use) => {
      const root = buildStagedSite();
      const server = await serve(join(root, 'dist'));
      await use(server.resolvedUrls.local[0]);
      await server.close();
      rmSync(root, { recursive: true });
    },
    { scope: 'worker' },
  ],
});
