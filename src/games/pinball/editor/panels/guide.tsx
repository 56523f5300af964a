// A first visit's few steps, and the list of keys.
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { EditorBar } from '../../../contract/editor';
import { KEY_HELP } from '../board/keys';
import type { GuideStep, Workbench } from '../workbench';

const STEPS: readonly [GuideStep, text: string][] = [
  [
    'add',
    'Add a ready-made group or two, such as a ramp and a bumper nest. Press one, and it finds its place.',
  ],
  ['move', 'Drag a part. The lines are real shots from the flippers, and they bend as you go.'],
  ['check', 'Bots play your table as you build. Open Check to see what they have found.'],
  ['play', 'Press Play to try it. Build brings you back here.'],
  ['share', 'Name it under Table. Then Share makes a link for a friend.'],
];

/** It shows the step after the last that has been done, so one can be passed over. */
export function Guide({ bench }: { bench: Workbench }): VNode | null {
  const stepsDone = bench.stepsDone.value;
  const index = STEPS.findLastIndex(([name]) => stepsDone.has(name)) + 1;
  const step = STEPS[stepsDone.has('add') || stepsDone.has('share') ? index : 0];
  useEffect(() => void (step || (bench.isGuided.value = false)), [step]);
  if (!step) return null;
  return (
    <section class="guide-step" aria-label="Guidance">
      <p aria-live="polite">
        <b>
          {STEPS.indexOf(step) + 1} of {STEPS.length}
        </b>{' '}
        {step[1]}
      </p>
      <button onClick={() => (bench.isGuided.value = false)}>Skip</button>
    </section>
  );
}

export function Help({
  bench,
  bar: { Dialog },
  onClose,
}: {
  bench: Workbench;
  bar: EditorBar;
  onClose(): void;
}): VNode {
  const guideAgain = (): void => {
    bench.stepsDone.value = new Set();
    bench.isGuided.value = true;
    onClose();
  };
  return (
    <Dialog title="Help" onClose={onClose}>
      <p>
        Drag a part to move it, and its grips to reshape, turn or resize it. The wheel zooms, and
        the right button pans. One finger on bare table pans, and two zoom.
      </p>
      <button onClick={guideAgain}>Show the first steps again</button>
      <dl class="key-list">
        {KEY_HELP.map(([keys, does]) => (
          <div key={keys}>
            <dt>
              {keys.split(' ').map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
