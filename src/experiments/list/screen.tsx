// The course: every experiment as a card, with the player's medals.
import { signal, type Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { chime } from '../../audio/menu-sounds';
import { cabinetArtOf } from '../../hall/cabinet-art';
import { isWindowed } from '../../platform/display';
import { medalName } from '../../save/medals';
import { focusNextRow } from '../../ui/navigation/pad-focus';
import type { Screen } from '../../ui/screen';
import { useServices, type Services } from '../../ui/services';
import { KeyHint, MENU_INPUTS } from '../../ui/widgets/keys';
import { linkToExperiment } from '../links';
import { MedalBadge } from '../medal-badge';
import { bestMedal, nextToPlay } from '../progress';
import type { CourseEntry } from '../rules/catalogue';
import './list.css';
import { loadSketch, paintSketch, PICTURE, type Sketch } from './picture';

type Course = readonly CourseEntry[];
type Sketches = Map<CourseEntry, Signal<Sketch | null>>;

/** By the least of the player's medals. */
const SUBTITLES = [
  'Time is frozen, and the laws of physics are your controls.',
  'Every one is solved. Now turn the bronze to silver.',
  'Silver or better in every one. Only gold is left.',
  'Gold in every one. The laws of physics are yours.',
];

/** One after another, so that the first cards fill first. */
async function loadSketches(sketches: Sketches, stay: AbortSignal): Promise<void> {
  for (const [entry, sketch] of sketches) {
    if (stay.aborted) return;
    // A card without its picture can still be chosen, and then says what is wrong.
    sketch.value = await loadSketch(entry).catch(() => null);
  }
}

/** `last` is the experiment that the player has come back from. */
export function listScreen(
  { navigator, speaker, save }: Services,
  course: Course,
  last: CourseEntry | undefined,
  stay: AbortSignal,
): Screen {
  const sketches: Sketches = new Map(course.map((entry) => [entry, signal(null)]));
  const loading = loadSketches(sketches, stay);
  const suggested = nextToPlay(save, course, last);
  const stepRow = (step: number) => () => void (focusNextRow(step) && chime(speaker));
  return {
    name: 'experiments',
    title: 'Experiments',
    commands: () => ({
      ...navigator.menu,
      up: stepRow(-1),
      down: stepRow(1),
      confirm: () => suggested && location.assign(linkToExperiment(suggested)),
      back: () => location.assign('#/'),
    }),
    render: () => <CoursePage course={course} sketches={sketches} suggested={suggested} />,
    settle: () => loading,
    mayReload: isWindowed,
  };
}

function Picture({ sketch, neon }: { sketch: Sketch | null; neon: string }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!sketch || !context) return;
    context.resetTransform();
    context.clearRect(0, 0, PICTURE.width, PICTURE.height);
    paintSketch(context, sketch, neon);
  }, [sketch, neon]);
  return <canvas ref={canvas} width={PICTURE.width} height={PICTURE.height} aria-hidden="true" />;
}

interface CardProps {
  entry: CourseEntry;
  sketch: Signal<Sketch | null>;
  isSuggested: boolean;
  onShow: () => void;
}

function Card({ entry, sketch, isSuggested, onShow }: CardProps): VNode {
  const { save, speaker } = useServices();
  const { neon } = cabinetArtOf(entry.game).colours;
  const medal = bestMedal(save, entry);
  return (
    <li style={{ '--neon': neon }}>
      <a
        href={linkToExperiment(entry)}
        aria-current={isSuggested && 'step'}
        data-medal={medal}
        onFocus={onShow}
        onMouseMove={onShow}
        onClick={() => chime(speaker)}
      >
        <Picture sketch={sketch.value} neon={neon} />
        <b>{entry.number}</b> <strong>{entry.file.name}</strong> <small>{entry.game.title}</small>{' '}
        <MedalBadge medal={medal} />
      </a>
    </li>
  );
}

function Totals({ course }: { course: Course }): VNode {
  const { save } = useServices();
  const medals = course.map((entry) => bestMedal(save, entry));
  return (
    <div class="totals">
      <p class="solved">
        <b>{medals.filter(Boolean).length}</b> of {course.length} solved
      </p>
      {[3, 2, 1].map((medal) => (
        <p key={medal} title={medalName(medal)}>
          <MedalBadge medal={medal} /> <b>{medals.filter((each) => each === medal).length}</b>
        </p>
      ))}
      <div class="track" aria-hidden="true">
        {medals.map((medal, index) => (
          <i key={index} class="medal" data-medal={medal} />
        ))}
      </div>
    </div>
  );
}

interface PageProps {
  course: Course;
  sketches: Sketches;
  suggested: CourseEntry | undefined;
}

function CoursePage({ course, sketches, suggested }: PageProps): VNode {
  const { save } = useServices();
  const [shown, show] = useState(suggested);
  const grid = useRef<HTMLOListElement>(null);
  useLayoutEffect(
    () => grid.current?.querySelector<HTMLElement>('[aria-current=step]')?.focus(),
    [course],
  );
  return (
    <main class="page course">
      <header>
        <div class="heading">
          <h1>Experiments</h1>
          <p>{SUBTITLES[Math.min(...course.map((entry) => bestMedal(save, entry)))]}</p>
        </div>
        <Totals course={course} />
        <a class="plain-button" href="#/">
          <KeyHint inputs={MENU_INPUTS.back} /> Hall
        </a>
      </header>
      <ol class="menu" ref={grid} data-grid data-scrolls>
        {[...sketches].map(([entry, sketch]) => (
          <Card
            key={entry.id}
            {...{ entry, sketch }}
            isSuggested={entry === suggested}
            onShow={() => show(entry)}
          />
        ))}
      </ol>
      <footer aria-live="polite">
        <strong>{shown?.file.name}</strong> <span>{shown?.file.goal}</span>
      </footer>
    </main>
  );
}
