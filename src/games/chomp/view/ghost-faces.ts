// Each face is painted on a square from -1 to 1: sockets in red, and what shines in them in yellow.
import { NoColorSpace, Vector3, type IUniform } from 'three';
import { TAU, type Point } from '../../../sim/math';
import { mirrored, points } from '../../../render/modelling/outlines';
import { CanvasPainter } from '../../../render/modelling/canvas-painter';

const SOCKET = '#ff0000';
const SHINE = '#ffff00';
const SIDES = [-1, 1];

interface Eye extends Point {
  radius: number;
}

interface Face {
  eyes: readonly Eye[];
  paintCalm(painter: CanvasPainter): void;
}

function pair(x: number, y: number, radius: number): Eye[] {
  return SIDES.map((side) => ({ x: side * x, y, radius }));
}

function paintRoundEyes(painter: CanvasPainter, eyes: readonly Eye[]): void {
  for (const eye of eyes) painter.circle(eye, eye.radius + 0.08).fill(SOCKET);
  for (const eye of eyes) painter.circle(eye, eye.radius).fill(SHINE);
}

const IMP: Face = {
  eyes: pair(0.4, 0.12, 0.21),
  paintCalm(painter) {
    painter.circle({ x: 0, y: -0.24 }, 0.5, TAU / 2, TAU).fill(SOCKET);
    for (const side of SIDES) {
      const eye = mirrored(points(0.1, 0.08, 0.76, 0.46, 0.7, 0.08, 0.45, -0.07), side);
      painter.polygon(eye).stroke(SOCKET, 0.17).fill(SHINE);
      painter.polygon(mirrored(points(0.42, -0.28, 0.28, -0.58, 0.14, -0.28), side)).fill(SHINE);
    }
  },
};

const HOOD: Face = {
  eyes: [{ x: 0, y: 0, radius: 0.38 }],
  paintCalm(painter) {
    painter
      .polygon(points(0, 0.72, 0.5, 0.3, 0.6, -0.2, 0.3, -0.5, -0.3, -0.5, -0.6, -0.2, -0.5, 0.3))
      .fill(SOCKET)
      .stroke(SOCKET, 0.2);
    painter
      .circle({ x: 0, y: -0.28 }, 0.6)
      .inside(() => painter.circle({ x: 0, y: 0.24 }, 0.6).fill(SHINE));
  },
};

const WISP: Face = {
  eyes: pair(0.36, 0.14, 0.24),
  paintCalm(painter) {
    paintRoundEyes(painter, this.eyes);
    for (const side of SIDES) {
      painter
        .polygon(mirrored(points(0.04, 0.22, 0.7, 0.34, 0.55, 0.46, 0.2, 0.44), side))
        .fill(SOCKET);
    }
    painter.line(points(-0.3, -0.38, 0, -0.46, 0.28, -0.4, 0.45, -0.26)).stroke(SOCKET, 0.11);
  },
};

const BELL: Face = {
  eyes: [...pair(0.54, 0, 0.19), { x: 0, y: 0.22, radius: 0.25 }],
  paintCalm(painter) {
    paintRoundEyes(painter, this.eyes);
    painter.box({ left: -0.42, bottom: -0.56, width: 0.84, height: 0.2 }, 0.1).fill(SOCKET);
    for (const side of SIDES) {
      painter
        .polygon(mirrored(points(0.34, -0.5, 0.26, -0.24, 0.16, -0.5), side))
        .stroke(SOCKET, 0.06)
        .fill(SHINE);
    }
  },
};

/** By look. */
export const GHOST_FACES = [IMP, HOOD, WISP, BELL];

/** The uniforms that ghost.frag draws a face with. */
export function faceUniforms(face: Face): Record<string, IUniform> {
  const painter = new CanvasPainter({ left: -1, bottom: -1, width: 4, height: 2 }, 96);
  painter.texture.colorSpace = NoColorSpace;
  painter.box().fill('#000000');
  face.paintCalm(painter);
  painter.at({ x: 2, y: 0 }, 0, () => {
    paintRoundEyes(
      painter,
      face.eyes.map((eye) => ({ ...eye, radius: eye.radius * 1.15 })),
    );
    // A wail.
    painter
      .circle({ x: 0, y: -0.76 }, 0.27, 0, TAU / 2)
      .fill(SOCKET)
      .stroke(SOCKET, 0.08);
  });
  const pupils = [0, 1, 2].map((index) => {
    const { x, y, radius } = face.eyes[index] ?? { x: 9, y: 9, radius: 0 };
    return new Vector3(x, y, radius * 0.52);
  });
  return { faces: { value: painter.texture }, pupils: { value: pupils } };
}
