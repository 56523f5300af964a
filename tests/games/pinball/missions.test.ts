import { describe, expect, test } from 'vitest';
import { astro, MISSIONS, Table } from './table';

const RANK_TITLES = astro.rules.missions.ranks;
const begin = (title) =>
  new Table().startMission(MISSIONS.findIndex((each) => each.name === title));

describe.each(MISSIONS.map((mission, index) => ({ ...mission, index })))(
  '$name',
  ({ index, goal, seconds }) => {
    test('is finished by shooting what is lit', () => {
      const table = new Table().startMission(index).followTheLights();
      expect(table.saw('missionShot')).toHaveLength(goal);
      expect(table.saw('missionDone')).toMatchObject([{ index, points: 500_000 }]);
      expect(table.run.report().facts).toMatchObject({ missions: 1, rank: 1 });
    });

    test('runs out of time, counted from the eject, and another is offered', () => {
      const table = new Table()
        .startMission(index)
        .until('saucerEject')
        .wait(seconds - 0.1);
      expect(table.objective.kind).toBe('mission');
      expect(table.wait(0.2).saw('missionFailed')).toMatchObject([{ index }]);
      expect(table.threeBall).toMatchObject({
        missions: 0,
        nextMission: (index + 1) % MISSIONS.length,
      });
    });
  },
);

test('the hurry-up pays less the later it is made', () => {
  const [[soon], [late]] = [0, 10].map((delay) =>
    begin('Distress Call').until('saucerEject').wait(delay).shoot('nova').paid('missionShot'),
  );
  expect(soon).toBeGreaterThan(950_000);
  expect(soon - late).toBe(400_000);
});

test('the weave does not count the same ramp twice running', () => {
  const table = begin('Wormhole Weave').shoot('nova', 'nova');
  expect(table.objective).toMatchObject({ shots: ['warp'], steps: { made: 1 } });
});

test('the beacons count only in order', () => {
  const table = begin('Beacon Line').shoot('targetO', 'targetN', 'targetI', 'targetN');
  expect(table.objective).toMatchObject({ shots: ['targetO'], steps: { made: 1 } });
});

test('the comet roves, and a shot counts for a moment after it has left', () => {
  const table = begin('Comet Chase').until('saucerEject');
  expect(table.objective.shots).toEqual(['orbit']);
  expect(table.wait(8.1).objective).toMatchObject({ shots: ['jet'], call: 'Now the jet targets' });
  expect(table.shoot('warp').saw('missionShot')).toHaveLength(1);
  const late = begin('Comet Chase').until('saucerEject').wait(9.3).shoot('warp');
  expect(late.saw('missionShot')).toEqual([]);
});

test('a mission outlives a saved ball, but not a lost one', () => {
  const table = new Table().plunge().play(1).startMission(1).drain();
  expect(table.until('launch').objective.title).toBe(MISSIONS[1].name);
  expect(table.drain().turn.mission).toBeNull();
});

test('every mission raises the rank, one lights an extra ball, and the last the wizard mode', () => {
  const table = new Table();
  for (const _ of MISSIONS) table.startMission().followTheLights();
  expect(RANK_TITLES[table.threeBall.rank]).toBe('Admiral');
  expect(table.saw('extraBall')).toHaveLength(1);
  expect(table.state.ballsLeft).toBe(4);
  expect(table.objective.title).toBe('Supernova lit');

  table.shoot('saucer').until('launch').until('launch').wait(1);
  expect(table.state.balls).toHaveLength(3);
  table.shoot('warp', 'warp', 'nova', 'jet', 'saucer', 'bumpers');
  expect(table.objective.shots).toEqual(['orbit']);
  table.shoot('orbit', 'saucer');
  expect(table.paid('wizardJackpot')).toEqual([10_000_000]);
  expect(RANK_TITLES[table.threeBall.rank]).toBe('Legend');

  table.wait(35).drain().drain();
  table.threeBall.locksLit = 0;
  expect(table.objective.title).toBe('Start mission');
  expect(table.run.report().facts).toMatchObject({ wizardModes: 1, ballsLeft: 4 });
});
