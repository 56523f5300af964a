// The import rules are patterns in a config file, which can stop matching without a sound.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';

const VIOLATIONS = [
  ['sim', 'export const x = Math.random();'],
  ['sim', 'export const x = Date.now();'],
  ['sim', "export * from '../games/contract/game';"],
  ['sim', "export * from 'cannon-es';"],
  ['games/pinball/rules', 'export const x = Math.sin(1);'],
  ['games/pinball/rules', 'export const x = Math.PI ** 2;'],
  ['games/pinball/rules', 'export const x = window;'],
  ['games/pinball/rules', "export * from 'three';"],
  ['games/pinball/rules', "export * from '../view/palette';"],
  ['games/pinball/rules', "export * from '../../../render/renderer';"],
  ['games/pinball/rules', "export * from '../../spinner/rules/state';"],
  ['games/pinball/view', "export * from '../../spinner/rules/state';"],
  ['games/pinball/view', "export * from '../../../ui/parts';"],
  ['games/pinball', "export * from '../spinner';"],
  ['games/pinball', "export * from '../../app/router';"],
  ['app', "export * from '../games/pinball';"],
  ['app', "export * from 'three';"],
  ['app', 'let count = 0; export const next = (): number => count++;'],
  ['render', "export * from 'lil-gui';"],
  ['ui', 'export const x: any = 1;'],
];

test('the linter catches each kind of violation', () => {
  const root = mkdtempSync(join(tmpdir(), 'arcade-lint-'));
  for (const file of ['.oxlintrc.json', 'tools/lint-plugin.mjs']) cpSync(file, join(root, file));
  const names = VIOLATIONS.map(([folder, code], index) => {
    const name = `planted-${index}.ts`;
    const path = join(root, 'src', folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, code);
    return name;
  });
  const linter = [resolve('node_modules/oxlint/bin/oxlint'), '--format=unix'];
  const { stdout } = spawnSync(process.execPath, linter, { cwd: root, encoding: 'utf8' });
  rmSync(root, { recursive: true });
  expect(VIOLATIONS.filter((_, index) => !stdout.includes(names[index]))).toEqual([]);
});
