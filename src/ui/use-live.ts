import { useLayoutEffect, useReducer } from 'preact/hooks';
import { isSameData } from '../sim/data';
import { useServices } from './services';

/**
 * For what moves with a run, which is plain data and no signal. It reads after every frame, and renders
 * the component again when the result differs. `read` must return nothing that is changed in place.
 */
export function useLive<Value>(read: () => Value): Value {
  const { frameCount } = useServices();
  const [, renderAgain] = useReducer<number, void>((count) => count + 1, 0);
  const value = read();
  useLayoutEffect(() => frameCount.subscribe(() => isSameData(read(), value) || renderAgain()));
  return value;
}
