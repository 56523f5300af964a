// What is drawn in the field to show the goal.
import type { Point } from '../../sim/math';
import type { Rules } from '../../sim/rules';
import type { Condition, ConditionOf, ExperimentFile, Marker } from './schema';

type Field = Rules['field'];

/** A range of places is a gate on the line that is crossed, and otherwise a band across the field. */
function measureMarkers(condition: ConditionOf<'measure'>, field: Field): Marker[] {
  const { of, when, min, max, label } = condition;
  const sizes = { x: field.width, y: field.height };
  const point = (axis: 'x' | 'y', value: number, across: number): Point =>
    axis === 'x' ? { x: value, y: across } : { x: across, y: value };
  const marked = { label, tone: 'goal' } as const;
  if (of !== 'x' && of !== 'y') return [];
  const [low, high] = [min ?? 0, max ?? sizes[of]];
  if (when.kind === 'crossing') {
    // An open side has something in the field to be cleared, which is marker enough.
    if (min === undefined || max === undefined) return [];
    const [from, to] = [point(of, low, when.line), point(of, high, when.line)];
    return [{ kind: 'line', from, to, ...marked }];
  }
  const across = sizes[of === 'x' ? 'y' : 'x'];
  return [{ kind: 'box', from: point(of, low, 0), to: point(of, high, across), ...marked }];
}

function derivedMarkers(condition: Condition, field: Field): Marker[] {
  if (condition.kind === 'measure') return measureMarkers(condition, field);
  if (condition.kind !== 'reach') return [];
  const { x, y, radius, label } = condition;
  return [{ kind: 'ring', x, y, radius, label, tone: 'goal' }];
}

/** Those that follow from the conditions that have a `label`, and then the file's own. */
export function markersOf({ conditions, markers }: ExperimentFile, field: Field): Marker[] {
  const labelled = conditions.filter((each) => 'label' in each && each.label !== undefined);
  return [...labelled.flatMap((each) => derivedMarkers(each, field)), ...markers];
}
