// The import rules are patterns and small programs, which can stop matching without a sound.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';

const RULES = 'games/pinball/rules';
/** A folder, a file's code, and the one rule that must object to it. */
const CASES = [
  ['sim', 'export const x = Math.random();', 'no-restricted-properties'],
  ['sim', 'export const x = Date.now();', 'no-restricted-globals'],
  ['sim', "export * from '../games/contract/game';", 'folder-order'],
  ['sim', "export * from 'cannon-es';", 'no-restricted-imports'],
  [RULES, 'export const x = Math.sin(1);', 'no-restricted-properties'],
  [RULES, 'export const x = Math.PI ** 2;', 'no-exponent-operator'],
  [RULES, 'export const x = window;', 'no-restricted-globals'],
  [RULES, "export * from 'three';", 'no-restricted-imports'],
  [RULES, "export * from '@preact/signals';", 'no-restricted-imports'],
  [RULES, "export * from '../view/palette';", 'pure-rules'],
  [RULES, "export * from '../../../render/renderer';", 'pure-rules'],
  [RULES, "export * from '../../spinner/rules/state';", 'games-apart'],
  [RULES, "export * from 'cannon-es'; export * from '../../../sim/math';", null],
  ['games/pinball/view', "export * from '../../spinner/rules/state';", 'games-apart'],
  ['games/pinball/view', "export * from '../../../ui/screen';", 'folder-order'],
  ['games/pinball', "export * from '../spinner';", 'games-apart'],
  ['games/pinball', "export * from '../../app/router';", 'folder-order'],
  ['games/pinball', "export * from 'three';", 'no-restricted-imports'],
  ['app', "export * from '../games/pinball';", 'games-apart'],
  ['app', "export * from '../games/catalogue'; export * from '../ui/screen';", null],
  ['app', "export * from 'three';", 'no-restricted-imports'],
  ['app', 'let count = 0; export const next = (): number => count++;', 'no-module-variables'],
  ['session', "import type { Lab } from '../lab/lab'; export type X = Lab;", 'folder-order'],
  ['session', "export const x = import('../ui/screen');", 'folder-order'],
  ['session', "export type X = typeof import('../ui/screen');", 'folder-order'],
  ['unlisted', "export * from '../sim/math';", 'folder-order'],
  ['render', "export * from 'lil-gui';", 'no-restricted-imports'],
  ['ui', 'export const x: any = 1;', 'no-explicit-any'],
];

/** Returns the names of the rules that object, by file. */
function lint(files) {
  const root = mkdtempSync(join(tmpdir(), 'arcade-lint-'));
  for (const file of ['.oxlintrc.json', 'tools/lint-plugin.mjs']) cpSync(file, join(root, file));
  for (const [path, code] of files) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), code);
  }
  const linter = [resolve('node_modules/oxlint/bin/oxlint'), '--format=json'];
  const { stdout } = spawnSync(process.execPath, linter, { cwd: root, encoding: 'utf8' });
  rmSync(root, { recursive: true });
  const { diagnostics } = JSON.parse(stdout);
  return files.map(([path]) =>
    diagnostics
      .filter(({ filename }) => filename === path)
      .map(({ code }) => /\((.+)\)/.exec(code)[1]),
  );
}

test('the linter objects to each violation by the rule that is meant, and to nothing else', () => {
  const found = lint(
    CASES.map(([folder, code], index) => [`src/${folder}/case-${index}.ts`, code]),
  );
  expect(CASES.map(([folder, code], index) => [folder, code, found[index]])).toEqual(
    CASES.map(([folder, code, rule]) => [folder, code, rule ? [rule] : []]),
  );
});

test('a cycle is refused, even when only types close it', () => {
  const found = lint([
    ['src/ui/a.ts', "import type { B } from './b'; export interface A { b: B }"],
    ['src/ui/b.ts', "import type { A } from './a'; export interface B { a: A }"],
  ]);
  expect(found).toEqual([['no-cycle'], ['no-cycle']]);
});
