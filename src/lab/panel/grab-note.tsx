import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { COMMANDS } from '../../input/slots';
import { useServices } from '../../ui/services';
import type { Lab } from '../lab';

const PROBLEM_MILLISECONDS = 3000;

/** At the foot of the picture: why a body would not go there, or what the keys do while it is held. */
export function GrabNote({ lab: { grabber } }: { lab: Lab }): VNode {
  const { devices } = useServices();
  const problem = grabber.problem.value;
  const key = devices.keyLabel(devices.bindings.of(COMMANDS.grab).keys[0] ?? 'Tab');
  useEffect(() => {
    const timer = setTimeout(() => (grabber.problem.value = null), PROBLEM_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [problem, grabber]);
  return (
    <div class="grab-note" role="status">
      {problem && <p class="bad">{problem}</p>}
      <p class="for-body">
        Arrows move it, finely with Shift · {key}: aim · Space: next body · Enter: play
      </p>
      <p class="for-arrow">← → turn · ↑ ↓ speed, finely with Shift · Enter: play</p>
    </div>
  );
}
