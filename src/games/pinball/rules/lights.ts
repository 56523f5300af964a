// A light is on or off. While it is on, its shots pay extra, and the parts that name it in `when` run.
import { itemAt } from '../../../sim/data';
import type { Point } from '../../../sim/math';
import { ticks } from '../../../sim/time';
import { NEVER } from './never';
import { isTilted, type LightState, type PinballState } from './state';
import { madeAmong } from './table/shots';
import type { Table, Tick } from './table/table';
import { report } from './tick';

export function unlit(): LightState {
  return { litAt: NEVER, used: 0 };
}

function isRunning({ rules }: Table, { threeBall }: PinballState, id: string): boolean {
  if (!threeBall) return false;
  const { mission, multiball } = threeBall.turn;
  if (mission && rules.missions?.list[mission.index]?.id === id) return true;
  if (!multiball) return false;
  return (multiball.kind === 'lock' ? rules.lock?.multiball : rules.missions?.wizard)?.id === id;
}

/** By its place in the table's list. */
export function isLit(table: Table, state: PinballState, index: number): boolean {
  const { seconds, during } = itemAt(table.rules.lights, index);
  const { litAt } = itemAt(state.lights, index);
  if (litAt !== NEVER && (!seconds || state.tick - litAt < ticks(seconds))) return true;
  for (const id of during) if (isRunning(table, state, id)) return true;
  return false;
}

/** For a part's `when`. A part that names no light always runs, until a tilt. */
export function isSwitchedOn(table: Table, state: PinballState, when?: string): boolean {
  if (isTilted(state)) return false;
  if (when === undefined) return true;
  const index = table.lightPlaces.get(when);
  return index !== undefined && isLit(table, state, index);
}

/** Returns whether the shot collects the light. One that it lights is not also collected. */
export function advanceLight(tick: Tick, index: number, shot: string, at: Point): boolean {
  const { state, table } = tick;
  if (isTilted(state)) return false;
  const { of, litBy, uses } = itemAt(table.rules.lights, index);
  const light = itemAt(state.lights, index);
  const wasLit = isLit(table, state, index);
  if (wasLit && madeAmong(table, { shot }, of)) {
    if (++light.used === uses) Object.assign(light, unlit());
    return true;
  }
  if (!madeAmong(table, { shot }, litBy)) return false;
  Object.assign(light, { litAt: state.tick, used: 0 });
  if (!wasLit) report(tick, 'lightOn', at, index);
  return false;
}

/** At the end of a ball. */
export function turnOffLights({ state, table }: Tick): void {
  for (const [index, { lasts }] of table.rules.lights.entries())
    if (lasts === 'ball') state.lights[index] = unlit();
}
