// The freed knobs: lil-gui's sliders, each with buttons for one step and a mark for each earlier try.
import { render, type VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { addSlider, Gui, type Section } from '../../lab/panel/gui';
import { placeOf } from '../../lab/scale';
import type { KnobSpec } from '../../sim/knobs';
import { keepFocus } from '../../ui/widgets/menu';
import type { KnobKeys } from './knob-keys';
import type { ExperimentSession } from './session';

/** A held button repeats as a key does. In milliseconds. */
const REPEAT = { after: 400, every: 60 };

export interface KnobControls {
  session: ExperimentSession;
  keys: KnobKeys;
}

interface KnobProps extends KnobControls {
  name: string;
  knob: KnobSpec;
}

function StepButton({ keys, knob, direction }: KnobProps & { direction: number }): VNode {
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const letGo = (): void => clearTimeout(timer.current);
  function hold(isRepeat: boolean): void {
    letGo();
    keys.step(direction, isRepeat);
    timer.current = setTimeout(() => hold(true), isRepeat ? REPEAT.every : REPEAT.after);
  }
  useLayoutEffect(() => letGo, []);
  return (
    <button
      class={direction < 0 ? 'less' : 'more'}
      aria-label={`${direction < 0 ? 'Lower' : 'Raise'} ${knob.label.toLowerCase()}`}
      tabIndex={-1}
      onMouseDown={keepFocus}
      onPointerDown={({ button }) => button === 0 && hold(false)}
      onPointerUp={letGo}
      onPointerLeave={letGo}
      onPointerCancel={letGo}
      onContextMenu={keepFocus}
      // A screen reader clicks without a pointer.
      onClick={({ detail }) => detail === 0 && keys.step(direction, false)}
    >
      {direction < 0 ? '−' : '+'}
    </button>
  );
}

/** lil-gui's slider takes no focus. This one, which is not seen, stands in for it for keys, pads and screen readers. */
function FocusedSlider({ session, keys, name, knob }: KnobProps): VNode {
  const { min, max, step, label, unit } = knob;
  const input = useRef<HTMLInputElement>(null);
  const value = session.values.value[name] ?? min;
  const isChosen = session.chosenKnob.value === name;
  useLayoutEffect(() => {
    if (isChosen && !input.current?.closest('.knob')?.contains(document.activeElement))
      input.current?.focus({ preventScroll: true });
  }, [isChosen]);
  function onInput({
    currentTarget: { valueAsNumber },
  }: {
    currentTarget: HTMLInputElement;
  }): void {
    const steps = Math.round((valueAsNumber - value) / step);
    if (Math.abs(steps) === 1) keys.step(steps);
    else session.step(name, steps);
  }
  return (
    <input
      ref={input}
      type="range"
      {...{ min, max, step, value }}
      aria-label={label}
      aria-valuetext={`${value} ${unit}`}
      onInput={onInput}
    />
  );
}

function TryMarks({ session, name, knob }: KnobProps): VNode {
  const leftOf = (value = knob.default): string => `${100 * placeOf(knob, value)}%`;
  return (
    <>
      <i class="start" style={{ left: leftOf() }} />
      {session.tries.value.map(({ number, values, verdict }) => (
        <i
          key={number}
          class="medal"
          data-medal={verdict.medal}
          style={{ left: leftOf(values[name]) }}
        />
      ))}
    </>
  );
}

/** `Gui` takes an island's content down with it. */
function mount(parent: Element | null, className: string, content: VNode): void {
  const island = Object.assign(document.createElement('div'), { className });
  island.dataset.island = '';
  parent?.append(island);
  render(content, island);
}

const knobsSection: Section<KnobControls> = (gui, controls) => {
  const { session } = controls;
  const refreshers = Object.entries(session.experiment.knobs).map(([name, knob]) => {
    const { domElement: row } = addSlider(gui, knob, {
      get: () => session.values.value[name] ?? knob.default,
      set: (value) => session.turn({ [name]: value }),
    });
    const props = { ...controls, name, knob };
    // It has its own layout, with or without named marks.
    row.classList.remove('marked');
    row.classList.add('knob');
    // The field and the marks are for the pointer. Arrows reach every value, and go from knob to knob.
    for (const control of row.querySelectorAll<HTMLElement>('input, button')) control.tabIndex = -1;
    row.querySelector<HTMLElement>('.named-marks')?.addEventListener('mousedown', keepFocus);
    for (const type of ['pointerdown', 'focusin'])
      row.addEventListener(type, () => (session.chosenKnob.value = name), { capture: true });
    const track = row.querySelector<HTMLElement>('.lil-slider');
    Object.assign(track?.dataset ?? {}, { min: knob.min, max: knob.max });
    mount(track, 'try-marks', <TryMarks {...props} />);
    mount(
      row,
      'steps',
      <>
        <StepButton {...props} direction={-1} />
        <StepButton {...props} direction={1} />
        <FocusedSlider {...props} />
      </>,
    );
    return () => row.classList.toggle('chosen', session.chosenKnob.value === name);
  });
  return () => refreshers.forEach((refresh) => refresh());
};
const SECTIONS = [knobsSection];

export function Knobs({ session, keys }: KnobControls): VNode {
  const controls = useMemo(() => ({ session, keys }), [session, keys]);
  return <Gui class="freed-knobs" sections={SECTIONS} lab={controls} />;
}
