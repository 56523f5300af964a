// Words in the field: each stands beside the thing that it names, and clear of the others.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { FieldPoint } from '../../render/pipeline/debug-draw';
import { itemAt } from '../../sim/data';
import { clamp } from '../../sim/math';
import { useServices } from '../../ui/services';
import { useLive } from '../../ui/use-live';
import { boundsOf, outlineOf, ringAbout, type Bounds } from '../geometry';
import { earlierTries, HALO_RADII, inPicture } from './draw';
import type { ExperimentSession } from './session';
import { describeValues } from './words';

interface Label {
  /** Its class: a marker's tone, `followed` or `earlier`. */
  kind: string;
  text: string;
  /** Of what it names, in the picture. */
  about: Bounds;
}

/** In CSS pixels. */
const GAP = 7;
const TRIES_LABELLED = 4;

/** The most needed first. */
function labelsOf(session: ExperimentSession): Label[] {
  const { experiment, playout, loaded } = session;
  const isReady = session.status.value.phase === 'ready';
  const label = (kind: string, text: string | undefined, points: FieldPoint[]): Label[] =>
    text && points.length > 0
      ? [{ kind, text, about: boundsOf(points.map((point) => inPicture(loaded.view, point))) }]
      : [];
  return [
    ...experiment.markers.flatMap((marker) => label(marker.tone, marker.label, outlineOf(marker))),
    ...playout.followed.flatMap((body, index) => {
      const halo = body && isReady ? ringAbout({ ...body, radius: HALO_RADII * body.radius }) : [];
      return label('followed', experiment.file.follow[index]?.label, halo);
    }),
    ...earlierTries(session)
      .slice(0, TRIES_LABELLED)
      .flatMap(({ values, verdict: { place } }) =>
        label('earlier', describeValues(experiment.knobs, values), place ? [place] : []),
      ),
  ];
}

function overlap(a: DOMRect, b: DOMRect): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** Right, left, above and below, and then the corners, each kept within `room`. */
function placesBeside(thing: DOMRect, { width, height }: DOMRect, room: DOMRect): DOMRect[] {
  const xs = [thing.left - GAP - width, thing.x + (thing.width - width) / 2, thing.right + GAP];
  const ys = [thing.top - GAP - height, thing.y + (thing.height - height) / 2, thing.bottom + GAP];
  // In a grid of three by three, read as a page is.
  return [5, 3, 1, 7, 2, 0, 8, 6].map((cell) => {
    const x = clamp(itemAt(xs, cell % 3), room.left + GAP, room.right - GAP - width);
    const y = clamp(itemAt(ys, Math.floor(cell / 3)), room.top, room.bottom - GAP - height);
    return new DOMRect(x, y, width, height);
  });
}

/** An earlier try's label is left out where there is no place for it. */
function arrange(holder: HTMLElement, labels: readonly Label[], picture: DOMRect): void {
  const room = holder.getBoundingClientRect();
  const things = labels.map(({ about: { left, right, bottom, top } }) => {
    const { x, bottom: foot, width, height } = picture;
    const size = [(right - left) * width, (top - bottom) * height] as const;
    return new DOMRect(x + left * width, foot - top * height, ...size);
  });
  // A zone is large enough to be written on, and a body is not.
  const taken = things.filter((_, index) => labels[index]?.kind === 'followed');
  for (const [index, element] of [...holder.querySelectorAll('span')].entries()) {
    const thing = itemAt(things, index);
    const places = placesBeside(thing, element.getBoundingClientRect(), room);
    const free = places.find((place) => ![thing, ...taken].some((other) => overlap(place, other)));
    const place = free ?? (labels[index]?.kind === 'earlier' ? null : itemAt(places, 0));
    element.style.visibility = place ? '' : 'hidden';
    if (!place) continue;
    element.style.translate = `${Math.round(place.x - room.x)}px ${Math.round(place.y - room.y)}px`;
    taken.push(place);
  }
}

export function FieldLabels({ session }: { session: ExperimentSession }): VNode {
  const { canvas } = useServices();
  const holder = useRef<HTMLDivElement>(null);
  const labels = useLive(() => labelsOf(session));
  useLayoutEffect(() =>
    arrange(holder.current as HTMLElement, labels, canvas.getBoundingClientRect()),
  );
  return (
    <div class="field-labels" ref={holder} aria-hidden="true">
      {labels.map(({ kind, text }, index) => (
        <span key={index} data-kind={kind}>
          {text}
        </span>
      ))}
    </div>
  );
}
