import type { VNode } from 'preact';
import { marksOf, placeOf } from '../../lab/scale';
import type { KnobSpec } from '../../sim/knobs';
import type { RescueStep } from '../../games/contract/tour';
import { useLive } from '../../ui/use-live';

interface Props {
  director: {
    rescue: { words: Record<RescueStep, readonly string[]> };
    knob: KnobSpec;
    step: RescueStep;
    value: number;
    secondsRewound: number;
  };
  hasCaptions: boolean;
}

function Slider({ knob, value }: { knob: KnobSpec; value: number }): VNode {
  return (
    <div class="scene-meter" style={{ '--place': placeOf(knob, value) }}>
      <p class="label">{knob.label}</p>
      <p class="reading">
        {value.toFixed(2)} <small>{knob.unit}</small>
      </p>
      <div class="track">
        <i class="usual" style={{ '--place': placeOf(knob, knob.default) }} />
        <i class="thumb" />
      </div>
      <ol>
        {marksOf(knob)
          .filter((mark) => mark.value < knob.max)
          .map((mark) => (
            <li key={mark.name} style={{ '--place': placeOf(knob, mark.value) }}>
              {mark.name}
            </li>
          ))}
      </ol>
    </div>
  );
}

/** The headline of each step, the clock that runs back, and the slider. */
export function RescuePanel({ director, hasCaptions }: Props): VNode {
  const { step, value, rewound } = useLive(() => ({
    step: director.step,
    value: director.value,
    rewound: director.step === 'rewind' ? Math.max(0, director.secondsRewound).toFixed(2) : '',
  }));
  return (
    <>
      <div class={step === 'rewind' ? 'rewind-look on' : 'rewind-look'} />
      <div class="scene-panel" data-step={step}>
        {hasCaptions && (
          <p class="headline" key={step}>
            {director.rescue.words[step][0]}
          </p>
        )}
        {step === 'rewind' && (
          <div class="scene-meter">
            <p class="reading">
              <svg viewBox="0 0 20 12" aria-hidden="true">
                <path d="M10 0v12L0 6zM20 0v12L10 6z" />
              </svg>
              -{rewound} <small>s</small>
            </p>
          </div>
        )}
        {['tune', 'retry', 'saved'].includes(step) && <Slider knob={director.knob} value={value} />}
      </div>
    </>
  );
}
