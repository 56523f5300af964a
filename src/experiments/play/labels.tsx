// Words in the field: each stands beside the thing that it names, and clear of the others.
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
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

function seenBounds({ loaded }: ExperimentSession, points: readonly FieldPoint[]): Bounds {
  return boundsOf(points.map((point) => inPicture(loaded.view, point)));
}

/** The most needed first. */
function labelsOf(session: ExperimentSession): Label[] {
  const { experiment, playout } = session;
  const isReady = session.status.value.phase === 'ready';
  const label = (kind: string, text: string | undefined, points: FieldPoint[]): Label[] =>
    text && points.length > 0 ? [{ kind, text, about: seenBounds(session, points) }] : [];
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

/** To the right and left, then above, then below, each kept within `room`. */
function placesBeside(thing: DOMRect, { width, height }: DOMRect, room: DOMRect): DOMRect[] {
  const xs = [thing.left - GAP - width, thing.x + (thing.width - width) / 2, thing.right + GAP];
  const ys = [thing.top - GAP - height, thing.y + (thing.height - height) / 2, thing.bottom + GAP];
  // In a grid of three by three, read as a page is.
  return [5, 3, 2, 0, 1, 7, 8, 6].map((cell) => {
    const x = clamp(itemAt(xs, cell % 3), room.left + GAP, room.right - GAP - width);
    const y = clamp(itemAt(ys, Math.floor(cell / 3)), room.top, room.bottom - GAP - height);
    return new DOMRect(x, y, width, height);
  });
}

function inWindow({ left, right, bottom, top }: Bounds, picture: DOMRect): DOMRect {
  const { x, bottom: foot, width, height } = picture;
  const size = [(right - left) * width, (top - bottom) * height] as const;
  return new DOMRect(x + left * width, foot - top * height, ...size);
}

/** Each keeps off the `scenery` too, if it can. An earlier try's is left out where there is no place for it. */
function arrange(
  holder: HTMLElement,
  labels: readonly Label[],
  scenery: readonly Bounds[],
  picture: DOMRect,
): void {
  const room = holder.getBoundingClientRect();
  const avoided = scenery.map((each) => inWindow(each, picture));
  const taken: DOMRect[] = [];
  const isClearOf = (others: DOMRect[]) => (place: DOMRect) =>
    !others.some((other) => overlap(place, other));
  for (const [index, element] of [...holder.querySelectorAll('span')].entries()) {
    const { about, kind } = itemAt(labels, index);
    const thing = inWindow(about, picture);
    const places = placesBeside(thing, element.getBoundingClientRect(), room);
    const free = places.filter(isClearOf([thing, ...taken]));
    const place = free.find(isClearOf(avoided)) ?? free[0] ?? (kind !== 'earlier' && places[0]);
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
  // The bodies as they are frozen, so that no label moves during a run.
  const outlines = useMemo(() => {
    const { experiment } = session;
    return [...experiment.play().run.bodies.map(ringAbout), ...experiment.markers.map(outlineOf)];
  }, [session]);
  useLayoutEffect(() => {
    const scenery = outlines.map((points) => seenBounds(session, points));
    arrange(holder.current as HTMLElement, labels, scenery, canvas.getBoundingClientRect());
  });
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
