import type { VNode } from 'preact';
import { takesTyping } from '../input/typing';
import type { ScreenProps } from '../ui/widgets/parts';
import { useCode } from '../ui/use-code';

const loadPanel = (): Promise<typeof import('./panel/panel')> => import('./panel/panel');

/** A clicked control would keep the focus, and take the next Enter or Space for itself. */
function giveBackFocus({ target, detail: clicks }: MouseEvent): void {
  if (clicks > 0 && target instanceof Element)
    target.closest<HTMLElement>('button, [type="checkbox"], [type="range"]')?.blur();
}

/** lil-gui would turn a knob, and unrank the run, for a wheel that was meant to scroll. */
function keepWheelOffSliders(event: WheelEvent): void {
  if (event.target instanceof Element && event.target.closest('.lil-slider'))
    event.stopPropagation();
}

/** lil-gui would read 2,5 as 2. */
function readDecimalComma({ target }: Event): void {
  if (takesTyping(target) && target.closest('.lil-number') && target.value.includes(','))
    target.value = target.value.replace(',', '.');
}

/** Holds the lab's panel, whose code is fetched the first time that it is opened. */
export function LabPanel({ host, session }: ScreenProps): VNode {
  const code = useCode(loadPanel, () => {
    host.notices.add('The tuner could not be loaded. Check your connection and reload the page.');
    if (host.isLabOpen) host.toggleLab();
  });

  return (
    <aside
      class="lab"
      aria-label="Tuner"
      inert={session.isLocked}
      onClick={giveBackFocus}
      onWheelCapture={keepWheelOffSliders}
      onInputCapture={readDecimalComma}
    >
      {code && <code.Panel host={host} session={session} />}
    </aside>
  );
}
