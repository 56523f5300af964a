// The rings that bodies are grabbed by, and the chosen one's arrow. They lie over the picture.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { chime } from '../../audio/menu-sounds';
import { along, clamp, direction, distance, length, rotated, type Point } from '../../sim/math';
import { groundOf, levelOf } from '../../sim/rise';
import type { Body } from '../../sim/rules';
import { neighbour } from '../../ui/navigation/focus';
import { hasFocusIn, useCommands } from '../../ui/navigation/use-commands';
import { useServices } from '../../ui/services';
import { Drag, type Handle } from '../drag';
import { isAtRest, ringRadius, tipOf } from '../handles';
import type { Lab } from '../lab';
import { nudgePlace, nudgeVelocity } from '../nudge';
import { Projection } from '../projection';
import { figure } from './graph';
import './handles.css';

/** In pixels: the least radius that takes a press, and the radius of the arrow's tip. */
const REACH = 22;
const TIP = 7;
/** With Shift, a key's step is this much of the usual one. */
const FINE = 0.1;
const WAYS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

function pointOf({ clientX, clientY }: PointerEvent): Point {
  return { x: clientX, y: clientY };
}

/** In play, a pointer that also works the game must not catch things by accident. */
function grabbableBodies({ session, probe }: Lab, isTouch: boolean): Body[] {
  const { movable } = session.run.labKit;
  const bodies = probe.bodies.filter(({ kind }) => kind in movable);
  const isPointerBusy = isTouch || session.loaded.game.controls.pointer;
  if (session.phase === 'paused' || !isPointerBusy) return bodies;
  return bodies.filter(
    (body) =>
      body === probe.body &&
      !movable[body.kind]?.isSteered &&
      (probe.choice.isPicked || isAtRest(body)),
  );
}

function Arrow({ from, to, ring }: { from: Point; to: Point; ring: number }): VNode | null {
  if (distance(from, to) <= ring + TIP) return null;
  const way = direction(from, to);
  const [start, end] = [along(from, way, ring), along(to, way, -TIP)];
  const barbs = [-2.6, 2.6].map((angle) => along(end, rotated(way.x, way.y, angle), 11));
  const path = `M${start.x} ${start.y}L${end.x} ${end.y}${barbs.map(({ x, y }) => `M${end.x} ${end.y}L${x} ${y}`).join('')}`;
  return <path class="line" d={path} />;
}

export function Handles({ lab }: { lab: Lab }): VNode | null {
  const { canvas, devices, frameCount, speaker } = useServices();
  const { session, probe, grabber } = lab;
  const root = useRef<SVGSVGElement>(null);
  const drag = useRef<Drag | null>(null);
  const project = (): Projection => new Projection(session.loaded.view, canvas);
  const handleOf = (name: Handle): SVGElement | null | undefined =>
    root.current?.querySelector(`[tabindex].${name}`);
  const letGo = (): void =>
    void (hasFocusIn(root.current) && (document.activeElement as SVGElement).blur());
  const { run, phase } = session;
  const { movable, ground, lengthUnit } = run.labKit;
  // They follow the picture, and the chosen body.
  void [frameCount.value, probe.version.value];

  /** From the body to its arrow, and then away. */
  function grabByKey(): void {
    if (!session.isInProgress) return;
    const first = probe.bodies.find(({ kind }) => kind in movable);
    const id = probe.body && probe.body.kind in movable ? probe.body.id : first?.id;
    session.pause();
    if (id) lab.pick(id);
    else if (grabber.addableKinds[0]) grabber.add(grabber.addableKinds[0]);
    chime(speaker);
    if (!hasFocusIn(root.current)) wantsFocus.current = true;
    else if (document.activeElement === handleOf('body') && handleOf('arrow'))
      handleOf('arrow')?.focus();
    else letGo();
  }
  function cancelDrag(): void {
    drag.current?.cancel();
    drag.current = null;
    chime(speaker);
  }
  const wantsFocus = useRef(false);
  useCommands(() => ({
    grab: grabByKey,
    ...(hasFocusIn(root.current) && { back: letGo }),
    ...(drag.current && { back: cancelDrag }),
  }));
  useLayoutEffect(() => {
    if (phase !== 'paused') letGo();
    else if (wantsFocus.current && handleOf('body')) handleOf('body')?.focus();
    wantsFocus.current &&= phase === 'paused' && !hasFocusIn(root.current);
  });
  // A camera has no place until its view's first frame.
  if (!session.isInProgress || session.loaded.view.camera.position.length() === 0) return null;

  const projection = project();
  const bodies = grabbableBodies(lab, devices.current.value === 'touch');
  const chosen = bodies.find((body) => body === probe.body);

  function onKeyDown(event: KeyboardEvent, handle: Handle): void {
    const way = WAYS[event.code];
    if (!chosen || (!way && event.code !== 'Space')) return;
    event.preventDefault();
    if (!way) {
      lab.pick(neighbour(bodies, bodies.indexOf(chosen), event.shiftKey ? -1 : 1).id);
      return chime(speaker);
    }
    const body = run.bodyWithId(chosen.id);
    const share = event.shiftKey ? FINE : 1;
    const size = run.rules.field.width * share;
    // A turned field has its right at the top of the screen.
    const onField = session.isTurned ? { x: way.y, y: -way.x } : way;
    if (handle === 'arrow')
      grabber.move(body.id, nudgeVelocity(body, isAtRest(body) ? onField : way, size, share));
    else {
      // It steps over what is in its way, or it could never leave a lane.
      let next = body;
      for (let tries = 0; tries < 40; tries++) {
        next = { ...next, ...nudgePlace(next, onField, size, ground) };
        if (grabber.move(body.id, next)) break;
      }
    }
    if (!event.repeat) chime(speaker);
  }

  function press(event: PointerEvent, { id }: Body, handle: Handle): void {
    if (drag.current || event.button !== 0 || !run.bodies.some((body) => body.id === id)) return;
    root.current?.setPointerCapture(event.pointerId);
    if (phase === 'paused') chime(speaker);
    drag.current = new Drag(lab, id, handle, pointOf(event), project());
  }

  function release({ timeStamp }: PointerEvent): void {
    drag.current?.release(timeStamp, project());
    drag.current = null;
  }

  const keyed = (handle: Handle, label: string): object => ({
    tabindex: 0,
    role: 'application',
    'aria-label': label,
    onKeyDown: (event: KeyboardEvent) => onKeyDown(event, handle),
    onFocus: () => session.pause(),
  });
  const ring = (body: Body): VNode => {
    const { x, y } = projection.toWindow(body);
    const radius = ringRadius(projection, body);
    return (
      <g
        key={body === chosen ? '' : body.id}
        class={body === chosen ? 'body chosen' : 'body'}
        data-body={body.id}
        onPointerDown={(event) => press(event, body, 'body')}
        {...(body === chosen && keyed('body', `Move ${body.id}`))}
      >
        <circle class="reach" cx={x} cy={y} r={Math.max(REACH, radius)} />
        <circle class="line" cx={x} cy={y} r={radius} />
      </g>
    );
  };
  const arrow = (body: Body): VNode => {
    const centre = projection.toWindow(body);
    const far = projection.toWindow({ ...tipOf(projection, body), height: body.height });
    const x = clamp(far.x, REACH, canvas.clientWidth - REACH);
    const y = clamp(far.y, REACH, canvas.clientHeight - REACH);
    const speed = length(body.vx, body.vy);
    return (
      <g
        class={isAtRest(body) ? 'arrow resting' : 'arrow'}
        onPointerDown={(event) => press(event, body, 'arrow')}
        {...keyed('arrow', `Aim ${body.id}`)}
      >
        <Arrow from={centre} to={{ x, y }} ring={ringRadius(projection, body)} />
        <circle class="reach" cx={x} cy={y} r={REACH} />
        <circle class="tip" cx={x} cy={y} r={TIP} />
        {!isAtRest(body) && (
          <Label
            at={{ x, y }}
            awayFrom={centre}
            text={`${figure(speed, 3 * speed + 3)} ${lengthUnit}/s`}
          />
        )}
      </g>
    );
  };
  const hasArrow =
    chosen &&
    (movable[chosen.kind]?.topSpeed ?? 0) > 0 &&
    (phase === 'paused' ||
      (isAtRest(chosen) && probe.choice.isPicked && !movable[chosen.kind]?.isSteered));
  const refused = drag.current?.refused;

  return (
    <svg
      class={`handles ${phase} ${drag.current ? 'dragging' : ''}`}
      ref={root}
      // A click must not take the focus, and with it the arrow keys.
      onMouseDown={(event) => event.preventDefault()}
      onPointerMove={(event) =>
        root.current?.hasPointerCapture(event.pointerId) &&
        drag.current?.move(pointOf(event), event.timeStamp, project())
      }
      onLostPointerCapture={release}
    >
      {bodies.filter((body) => body !== chosen).map(ring)}
      {chosen && ring(chosen)}
      {hasArrow && arrow(chosen)}
      {chosen && phase === 'paused' && (
        <Label
          at={projection.toWindow(chosen)}
          awayFrom={projection.toWindow({ ...tipOf(projection, chosen), height: chosen.height })}
          gap={ringRadius(projection, chosen)}
          text={`${figure(levelOf(chosen) - groundOf(run.labKit, chosen), run.rules.field.height)} ${lengthUnit} up`}
        />
      )}
      {refused && <circle class="refused" cx={refused.x} cy={refused.y} r={REACH / 1.5} />}
    </svg>
  );
}

/** Beside a place, on the side that faces away from another. */
function Label({
  at,
  awayFrom,
  text,
  gap = TIP,
}: {
  at: Point;
  awayFrom: Point;
  text: string;
  gap?: number;
}): VNode {
  const side = at.x > awayFrom.x + 1 ? 1 : -1;
  return (
    <text x={at.x + side * (gap + 6)} y={at.y} dy="0.35em" text-anchor={side > 0 ? 'start' : 'end'}>
      {text}
    </text>
  );
}
