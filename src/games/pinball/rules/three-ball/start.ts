import { seeded, uniform, type Random } from '../../../../sim/random';
import { NEVER } from '../never';
import type { Table } from '../table/table';
import type { ThreeBall, Turn } from './state';

const DEALS_STREAM = 0x5bd1e995;

/** Null on a table that has no skill shot. */
export function pickSkillShot({ rules }: Table, random: Random): number | null {
  return rules.skillShot ? Math.floor(uniform(random) * rules.skillShot.shots.length) : null;
}

export function freshTurn(table: Table, random: Random): Turn {
  return {
    owed: 0,
    serveAt: NEVER,
    autoLaunches: false,
    skillShot: pickSkillShot(table, random),
    isSaveWaiting: table.rules.saveSeconds > 0,
    saveUntil: NEVER,
    kickbacksLit: table.kickbacks.map(() => true),
    combo: { count: 0, until: NEVER },
    mission: null,
    multiball: null,
    isLocking: false,
    multiplier: 1,
    tallies: table.bonusItems.map(() => 0),
    count: null,
    swing: 0,
    warnings: 0,
    warnedAt: NEVER,
    isTilted: false,
  };
}

export function startThreeBall(table: Table, seed: number): ThreeBall {
  const deals = seeded(seed ^ DEALS_STREAM);
  return {
    turn: freshTurn(table, deals),
    deals,
    finished: table.rules.missions?.list.map(() => false) ?? [],
    nextMission: 0,
    rank: 0,
    isExtraBallLit: false,
    lockShots: 0,
    locksLit: 0,
    locks: 0,
    missions: 0,
    multiballs: 0,
    wizardModes: 0,
  };
}
