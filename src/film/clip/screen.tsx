// Save a clip: its preview, which loops, and a panel beside it.
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { chime } from '../../audio/menu-sounds';
import { formatTime } from '../../platform/format';
import { adjustFocused, focusNextRow } from '../../ui/navigation/pad-focus';
import type { Screen } from '../../ui/screen';
import type { Services } from '../../ui/services';
import { Menu } from '../../ui/widgets/menu';
import { goBack, overSubject, type Subject } from '../subject';
import { Choice, ShareMenu } from '../widgets';
import { CLIP_SIZES } from './clip';
import { CLIP_SHAPES, ClipSession } from './clip-session';
import type { Footage } from './footage';
import { Timeline } from './timeline';

const TASKS = { survey: 'Finding the best ten seconds', render: 'Making the clip' };
const HELP = 'Slide the window along the run. The clip has sound, even while the arcade is muted.';

export function clipScreen(services: Services, subject: Subject & { footage: Footage }): Screen {
  const clip = new ClipSession(subject.loaded, subject.footage, services);
  const moveFocus = (step: number) => (): void =>
    void (focusNextRow(step) && chime(services.speaker));
  function back(): void {
    if (clip.task.value === 'render') {
      clip.cancel();
      clip.delivery.say('Cancelled.');
      chime(services.speaker);
    } else goBack(services, subject);
  }
  return {
    ...overSubject(subject),
    name: 'clip',
    commands() {
      const rows = { back, up: moveFocus(-1), down: moveFocus(1) };
      const focused = document.activeElement;
      if (focused?.matches('select'))
        return { ...rows, left: () => void adjustFocused(-1), right: () => void adjustFocused(1) };
      // The slider has these arrows from the browser, which repeats them.
      const { confirm, left, right } = services.navigator.menu;
      return focused?.matches('input') ? { ...rows, confirm } : { ...rows, confirm, left, right };
    },
    advance: (seconds) => clip.advance(seconds),
    draw: () => clip.draw(),
    settle: () => clip.surveyed,
    render: () => <ClipMaker clip={clip} back={back} />,
  };
}

function ClipMaker({ clip, back }: { clip: ClipSession; back: () => void }): VNode {
  const { delivery, obstacle } = clip;
  const [task, survey, waiting] = [clip.task.value, clip.survey.value, delivery.waiting.value];
  const rewind = (): void => clip.rewind();
  useLayoutEffect(() => {
    clip.show();
    return () => clip.hide();
  }, [clip]);
  return (
    <main class="film clip-maker" data-shape={clip.shape.value}>
      <canvas class="caption" aria-hidden="true" ref={(canvas) => void (clip.overlay = canvas)} />
      <section class="film-panel" aria-labelledby="clip-heading" data-scrolls>
        <h1 id="clip-heading">Save a clip</h1>
        <fieldset disabled={task !== null}>
          {survey ? <Timeline clip={clip} survey={survey} /> : <div class="clip-timeline" />}
          <div class="choices">
            <Choice label="Camera" options={clip.cameras} chosen={clip.camera} onChange={rewind} />
            <Choice label="Shape" options={CLIP_SHAPES} chosen={clip.shape} onChange={rewind} />
            <Choice label="Size" options={CLIP_SIZES} chosen={clip.size} onChange={rewind} />
          </div>
        </fieldset>
        <div class="film-note">
          <p role="status">
            {delivery.message.value || (task ? `${TASKS[task]}…` : (obstacle ?? HELP))}
          </p>
          {task && <Progress clip={clip} label={TASKS[task]} />}
        </div>
        {waiting ? (
          <ShareMenu delivery={delivery} file={waiting} />
        ) : (
          // A new menu takes the focus.
          <Menu key={task}>
            {!task && !obstacle && <button onClick={() => clip.save()}>Save clip</button>}
            <button class="plain" onClick={back}>
              {task ? 'Cancel' : 'Back'}
            </button>
          </Menu>
        )}
      </section>
    </main>
  );
}

function Progress({ clip, label }: { clip: ClipSession; label: string }): VNode {
  const left = clip.secondsLeft.value;
  return (
    <p class="clip-progress">
      <progress max={100} value={clip.percent.value} aria-label={label} />
      <span class="label">
        {clip.percent.value}%{left !== null && ` · ${formatTime(left)} left`}
      </span>
    </p>
  );
}
