// The lab's panel, cut down to one experiment: its knobs, its instruments, and the button that plays it out.
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { takesTyping } from '../../input/typing';
import { keepWheelOffSliders, readDecimalComma } from '../../lab/panel/listeners';
import '../../lab/panel/panel.css';
import { medalName } from '../../save/medals';
import { MuteButton } from '../../ui/hud/toolbar';
import { useServices } from '../../ui/services';
import { KeyHint, MENU_INPUTS } from '../../ui/widgets/keys';
import { keepFocus } from '../../ui/widgets/menu';
import { MedalBadge } from '../medal-badge';
import { bestMedal } from '../progress';
import { Instruments } from './instruments';
import { Knobs, type KnobControls } from './knobs';
import type { ExperimentSession } from './session';
import { describeValues } from './words';

export interface MainAction {
  label: string;
  press: () => void;
}

interface SessionProps {
  session: ExperimentSession;
}

interface PanelProps extends KnobControls {
  action: () => MainAction;
  toLab: () => void;
}

const SIDEWAYS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };
/** A press of a pad's A on a knob is a click on this. */
const KNOB_SLIDER = '.knob [type="range"]';
const TIME_SLIDER = '.scrubber input';

/** What the host's commands leave out: Space, and the repeats of a held arrow. */
function useKeys({ keys, action }: PanelProps): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const { target, code, repeat, altKey, ctrlKey, metaKey } = event;
      if (altKey || ctrlKey || metaKey || takesTyping(target) || !(target instanceof Element))
        return;
      const direction = SIDEWAYS[code];
      if (direction && repeat && !target.matches(TIME_SLIDER)) keys.step(direction, true);
      if (code !== 'Space' || target.matches('button')) return;
      event.preventDefault();
      if (!repeat) action().press();
    }
    // In the capture phase, because lil-gui stops key events that start in its controls.
    window.addEventListener('keydown', onKeyDown, { capture: true });
    return () => window.removeEventListener('keydown', onKeyDown, { capture: true });
  }, [keys, action]);
}

function MedalGoals({ session: { experiment } }: SessionProps): VNode {
  const best = bestMedal(useServices().save, experiment.entry);
  return (
    <ul class="medal-goals" aria-label="Medals">
      {experiment.scoring.goals.map((goal, index) => (
        <li key={index} class={index < best ? 'earned' : undefined}>
          <MedalBadge medal={index + 1} />
          <span>{goal}</span>
          {index < best && <b title={`You have ${medalName(index + 1).toLowerCase()}`}>✓</b>}
        </li>
      ))}
    </ul>
  );
}

function Tries({ session }: SessionProps): VNode | null {
  const tries = session.tries.value;
  if (tries.length === 0) return null;
  return (
    <section class="tries">
      <h2 class="label">Tries</h2>
      {tries.toReversed().map(({ number, values, verdict }) => (
        <button
          key={number}
          title="Set the knobs back to this try"
          onMouseDown={keepFocus}
          onClick={() => session.turn(values)}
        >
          <b class="medal" data-medal={verdict.medal}>
            #{number}
          </b>{' '}
          <strong>{describeValues(session.experiment.knobs, values)}</strong>{' '}
          <span>{verdict.reason}</span>
        </button>
      ))}
    </section>
  );
}

function MainButton({ action }: Pick<PanelProps, 'action'>): VNode {
  const { label, press } = action();
  return (
    <div class="menu">
      <button onMouseDown={keepFocus} onClick={press}>
        {label} <KeyHint inputs={MENU_INPUTS.confirm} />
      </button>
    </div>
  );
}

export function Panel(props: PanelProps): VNode {
  const { session, keys, action, toLab } = props;
  const { experiment } = session;
  useKeys(props);
  const onClick = ({ target }: MouseEvent): void =>
    void (target instanceof Element && target.matches(KNOB_SLIDER) && action().press());
  return (
    <section
      class="lab experiment-panel"
      aria-label="Controls"
      onClick={onClick}
      onWheelCapture={keepWheelOffSliders}
      onInputCapture={readDecimalComma}
    >
      <div class="body" data-scrolls>
        <Knobs session={session} keys={keys} />
        <p class="tip">
          <b class="label">Tip</b> {experiment.file.tip}
        </p>
        <Instruments session={session} />
        <MedalGoals session={session} />
        <Tries session={session} />
        <div class="extras">
          <button
            title="Put the knobs back as they started"
            onMouseDown={keepFocus}
            onClick={() => session.turn(experiment.startValues)}
          >
            Reset
          </button>
          <button
            title="Take this moment and tuning into the game, with every knob and instrument"
            onClick={toLab}
          >
            Full lab
          </button>
          <MuteButton />
        </div>
      </div>
      <MainButton action={action} />
    </section>
  );
}
