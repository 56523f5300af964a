import { describe, expect, test } from 'vitest';
import { pinball } from '../../../src/games/pinball';
import { withPlayers } from '../../../src/games/pinball/players-hud';
import { playerScores } from '../../../src/games/pinball/rules/players';
import { packRecording, unpackRecording } from '../../../src/recordings/link';
import { recordingOf } from '../../../src/recordings/recording';
import { loadRulesFor } from '../../../src/recordings/rules';
import { History } from '../../../src/sim/history';
import { defaultTuning } from '../../../src/sim/knobs';
import { Run } from '../../../src/sim/run';
import { Tape } from '../../../src/sim/tape';
import { ASTRO, PinballRun } from '../../../tools/soak/pinball-run';
import { litIn, Table } from './table';

const tuning = defaultTuning(ASTRO.rules.knobs);

describe.each([
  ['one-ball', 3, [0, 1, 2]],
  ['three-ball', 2, [0, 1, 0, 1, 0, 1]],
  ['three-ball', 4, [0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3]],
])('%s for %d', (mode, players, order) => {
  const run = new Run(ASTRO.rules, { seed: 5, mode, tuning, players }, 'idle');
  const [lost, earned] = [[], Array.from({ length: players }, () => 0)];
  run.playUntil(900, ({ type, points }) => {
    earned[run.state.player] += points;
    if (type === 'ballLost') lost.push(run.state.player);
  });

  test('each plays a ball in turn, and keeps the points of their own', () => {
    expect(lost).toEqual(order);
    expect(playerScores(run.state)).toEqual(earned);
    expect(new Set(earned).size).toBe(players);
  });

  test('the result is the winner’s, with no medal', () => {
    const best = Math.max(...earned);
    const player = earned.indexOf(best) + 1;
    expect(run.report()).toMatchObject({ score: best, facts: { player, medal: 0 } });
    const { verdict, figures } = withPlayers({}, run.state);
    expect([verdict, figures.length]).toEqual([`Player ${player} wins`, players]);
  });
});

function loseBall(table) {
  table.turn.isSaveWaiting = false;
  table.turn.saveUntil = 0;
  return table.drain().until('serve');
}

test('lamps, targets and locks wait for the player who earned them', () => {
  const table = new Table(1, 2).shoot('targetI', 'jet').lockBalls(1).until('serve');
  const standing = () => [
    table.state.player,
    litIn(table.state, 'ion')[0],
    table.state.dropTargetsDown[0],
    table.threeBall.locks,
  ];
  expect(standing()).toEqual([0, true, true, 1]);
  loseBall(table);
  expect([...standing(), table.state.score]).toEqual([1, false, false, 0, 0]);
  loseBall(table);
  expect(standing()).toEqual([0, true, true, 1]);
});

test('an extra ball is played at once, and takes nobody’s turn', () => {
  const table = new Table(1, 2);
  table.threeBall.isExtraBallLit = true;
  table.shoot('saucer');
  const order = [];
  while (!table.state.outcome) {
    order.push(table.state.player);
    loseBall(table);
  }
  expect(order).toEqual([0, 0, 1, 0, 1, 0, 1]);
});

test('a tilt ends only that player’s ball', () => {
  const table = new Table(1, 2);
  table.turn.isTilted = true;
  loseBall(table).shoot('targetI');
  expect(playerScores(table.state)).toEqual([0, 1000]);
});

test('a spinner that is still turning scores nothing for the next player', () => {
  const game = new PinballRun({ players: 2 }).place({ x: 0, y: 30 }, 0, -1);
  game.state.spinners[0].speed = 30;
  game.play(4);
  expect([game.state.player, game.state.score]).toEqual([1, 0]);
});

test('equal scores are a tie', () => {
  const { state } = new Table(1, 2);
  expect(withPlayers({}, { ...state, outcome: 'lost' }).verdict).toBe('A tie');
});

test('a link carries the number of players, and one with too many is refused', async () => {
  const stage = await pinball.stages.load('astro');
  const run = new Run(ASTRO.rules, { seed: 5, mode: 'one-ball', tuning, players: 3 });
  const recording = recordingOf({ game: pinball, stage }, new History(run, new Tape(run)));
  const { setup, result } = await unpackRecording(await packRecording(recording));
  expect([setup, result]).toStrictEqual([recording.setup, recording.result]);
  expect(setup.players).toBe(3);
  await expect(loadRulesFor({ ...recording, setup: { ...setup, players: 1e9 } })).rejects.toThrow(
    /players.*1 to 4/,
  );
});
