import { itemAt } from '../../../sim/data';
import type { Body, Rules } from '../../../sim/rules';
import { ACTIONS, type Action } from './actions';
import { botsFor } from './bots/bot';
import type { PinballEvent } from './events';
import type { Knob } from './knobs';
import { labKitFor } from './lab';
import { medalOf } from './medals';
import { playerScores } from './players';
import { captiveAt } from './parts/captive';
import { flipperAngle } from './parts/flipper';
import { startState } from './start';
import type { PinballState } from './state';
import { PinballStepper } from './stepper';
import { buildTable, type BuiltTable } from './table/build';
import type { TableFile } from './table/schema';
import type { Table } from './table/table';
import { BALL_RADIUS_METRES, FIELD } from './table/units';

export type PinballRules = Rules<PinballState, PinballEvent, Knob, Action>;

function bodies(table: Table, state: PinballState): Body[] {
  return [
    ...state.balls.map(({ id, x, y, vx, vy, height }) => ({
      id: `ball-${id}`,
      kind: 'ball',
      x,
      y,
      vx,
      vy,
      radius: BALL_RADIUS_METRES,
      height,
    })),
    ...table.flippers.map((flipper) => ({
      id: table.mainFlippers.includes(flipper)
        ? flipper.side < 0
          ? 'left'
          : 'right'
        : `flipper-${flipper.index + 1}`,
      kind: 'flipper',
      ...flipper.pivot,
      vx: 0,
      vy: 0,
      radius: flipper.reach - BALL_RADIUS_METRES,
      angle: flipperAngle(state, flipper),
    })),
    ...table.captives.map((captive) => ({
      id: `captive-${captive.index + 1}`,
      kind: 'captive',
      ...captiveAt(state, captive),
      vx: captive.axis.x * itemAt(state.captives, captive.index).speed,
      vy: captive.axis.y * itemAt(state.captives, captive.index).speed,
      radius: BALL_RADIUS_METRES,
    })),
  ];
}

export function rulesOf(table: BuiltTable): PinballRules {
  return {
    field: FIELD,
    actions: ACTIONS,
    knobs: table.knobs,
    start: (setup) => startState(table, setup),
    stepper: () => new PinballStepper(table),
    bot: botsFor(table),
    isOver: (state) => state.outcome !== null,
    summary: (state) => {
      const { score, outcome, ballsLeft, rescues, threeBall } = state;
      return {
        score,
        ...(state.waiting.length > 0 && { scores: playerScores(state) }),
        outcome,
        facts: {
          player: state.player + 1,
          ballsLeft,
          rescues,
          missions: threeBall?.missions ?? 0,
          multiballs: threeBall?.multiballs ?? 0,
          wizardModes: threeBall?.wizardModes ?? 0,
          specials: state.specials,
          locks: threeBall?.locks ?? 0,
          rank: threeBall?.rank ?? 0,
          medal: medalOf(table.rules, state),
        },
      };
    },
    bodies: (state) => bodies(table, state),
    lab: labKitFor(table),
  };
}

/** A sandbox's own rules are fetched only for it. */
export async function rulesFor(file: TableFile): Promise<PinballRules> {
  const table = buildTable(file);
  const rules = rulesOf(table);
  if (!file.sandbox) return rules;
  return (await import('./sandbox')).sandboxRules(table, file.sandbox, rules);
}
