// Gravity where it acts: an arrow that lies on the field or points at it, and for a table the slope that it stands for.
import type { VNode } from 'preact';
import type { FieldPoint } from '../../render/pipeline/debug-draw';
import { clamp, DEGREE, lerp, type Point } from '../../sim/math';
import { isLofted } from '../../sim/rise';
import { useServices } from '../../ui/services';
import { useLive } from '../../ui/use-live';
import type { Lab } from '../lab';
import { Projection } from '../projection';
import { placeOf } from '../scale';
import { slopeOnEarth } from '../slope';
import { pointsText } from './chart';
import './world-gauges.css';

/** As shares of the field above its ground. The arrow's length follows its slider's. */
const ARROW = { tail: 0.7, shortest: 0.07, longest: 0.42, shaft: 0.007, head: 0.024 };
/** Clear of most of the play. A table is seen in steep perspective, which would make it lean there. */
const ARROW_X = { usual: 0.86, table: 0.68 };
/** One that stands is far from the camera, so it is this much wider. */
const UPRIGHT_WIDTH = 2;
/** In pixels: half the label's width, near enough, and how far it is from the tail. */
const LABEL = { halfWidth: 90, gap: 14 };
/** In the inclinometer's own units. */
const DIAL = { length: 84, arc: 58, ball: 4.5 };

/** Its outline in the window, from the tail. Null while there is no gravity. */
function arrowOutline(
  { session: { run, loaded, options, isTurned } }: Lab,
  canvas: HTMLCanvasElement,
): Point[] | null {
  const { gravity = 0 } = options.tuning;
  const { field, knobs } = run.rules;
  if (gravity === 0 || !knobs.gravity) return null;
  const { ground } = run.labKit;
  const size = field.height - ground;
  const length = lerp(ARROW.shortest, ARROW.longest, placeOf(knobs.gravity, gravity));
  const neck = length - 1.8 * ARROW.head;
  const half = [
    [ARROW.shaft, 0],
    [ARROW.shaft, neck],
    [ARROW.head, neck],
  ] as const;
  const outline = [[0, 0], ...half, [0, length], ...half.map(([x, y]) => [-x, y]).reverse()];
  const projection = new Projection(loaded.view, canvas);
  const middle = (knobs.gravity.slope ? ARROW_X.table : ARROW_X.usual) * field.width;
  const isUpright = run.bodies.some(isLofted);
  const placeAt = (aside: number, down: number): FieldPoint => {
    if (!isUpright) return { x: middle + aside, y: ground + ARROW.tail * size - down };
    // It stands where the centre line meets the far edge, clear of the play, and faces the camera.
    const [x, y] = isTurned ? [0, UPRIGHT_WIDTH * aside] : [UPRIGHT_WIDTH * aside, 0];
    return { x: field.width / 2 + x, y: field.height + y, height: length * size - down };
  };
  return outline.map(([aside = 0, down = 0]) => {
    const { x, y } = projection.toWindow(placeAt(aside * size, down * size));
    return { x: Math.round(2 * x) / 2, y: Math.round(2 * y) / 2 };
  });
}

function GravityArrow({
  lab,
  text,
  degrees,
}: {
  lab: Lab;
  text: string;
  degrees: number | null;
}): VNode | null {
  const { canvas } = useServices();
  const outline = useLive(() => arrowOutline(lab, canvas));
  const [tail] = outline ?? [];
  // A camera has no place until its first frame.
  if (!outline || !tail || outline.some(({ x, y }) => !Number.isFinite(x + y))) return null;
  const x = clamp(tail.x, LABEL.halfWidth, canvas.clientWidth - LABEL.halfWidth);
  return (
    <svg class="gravity-arrow">
      <polygon points={pointsText(outline)} />
      <text x={x} y={tail.y - LABEL.gap} text-anchor="middle">
        {text}
        {degrees !== null && (
          <tspan class="slope" x={x} dy="-1.25em">
            Slope {degrees.toFixed(1)}°
          </tspan>
        )}
      </text>
    </svg>
  );
}

/** The table from its side, beside a dashed one at the real slope. */
function Inclinometer({ degrees, real }: { degrees: number; real: number }): VNode {
  const { length, arc, ball } = DIAL;
  const end = (radius: number, angle: number): string =>
    `${radius * Math.cos(angle * DEGREE)} ${-radius * Math.sin(angle * DEGREE)}`;
  const ticks = Array.from(
    { length: 10 },
    (_, at) => `M${end(length, 10 * at)}L${end(length - (at % 3 ? 3 : 7), 10 * at)}`,
  );
  return (
    <svg class="inclinometer" viewBox="-17 -92 116 120">
      <path
        class="scale"
        d={`M0 0H${length}A${length} ${length} 0 0 0 0 ${-length}${ticks.join('')}`}
      />
      <path class="angle" d={`M0 0H${arc}A${arc} ${arc} 0 0 0 ${end(arc, degrees)}z`} />
      <path class="real" d={`M0 0L${end(length, real)}`} />
      <g transform={`rotate(${-degrees})`}>
        <rect y={-2} width={length - 6} height={4} rx={1.5} />
        <circle cx={length - 20} cy={-2 - ball} r={ball} />
      </g>
      <text class="reading" x={41} y={20} text-anchor="middle">
        {degrees.toFixed(1)}°<tspan class="name"> on Earth</tspan>
      </text>
    </svg>
  );
}

/** A screen reader has the same figures in the sliders. */
export function WorldGauges({ lab }: { lab: Lab }): VNode | null {
  const { options, loaded } = lab.session;
  const knob = loaded.rules.knobs.gravity;
  const { gravity = 0 } = options.tuning;
  const degrees = slopeOnEarth(gravity);
  if (!knob || lab.session.run.labKit.hasUnevenGravity) return null;
  return (
    <div class="world-gauges" aria-hidden="true">
      <GravityArrow
        lab={lab}
        degrees={knob.slope ? degrees : null}
        text={`${knob.label} ${gravity} ${knob.unit}`}
      />
      {knob.slope && <Inclinometer degrees={degrees} real={knob.slope} />}
    </div>
  );
}
