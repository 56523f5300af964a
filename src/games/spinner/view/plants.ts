// What grows on the reef. Each is about `size` tall, or wide if it is low.
import {
  LatheGeometry,
  PlaneGeometry,
  SphereGeometry,
  Vector2,
  Vector3,
  type BufferGeometry,
} from 'three';
import { lerp, TAU } from '../../../sim/math';
import { clouds } from '../../../render/modelling/noise';
import { points } from '../../../render/modelling/outlines';
import { reshape } from '../../../render/modelling/solids';
import { smoothed, stem, type PlantBatch, type PlantStyle, type Hues } from './plant-batch';

export type PlantBuilder = (batch: PlantBatch, root: Vector3, size: number, hues: Hues) => void;

/** Pairs of radius and height: up the outside, over the lip and down into the mouth. */
const SPONGE = [
  0.08, 0, 0.15, 0.25, 0.14, 0.5, 0.19, 0.85, 0.18, 0.98, 0.145, 1, 0.12, 0.94, 0.08, 0.7,
];
const SHELF = [
  0.08, -0.4, 0.25, -0.14, 0.7, -0.03, 1, 0.07, 0.96, 0.11, 0.7, 0.05, 0.35, 0, 0, -0.02,
];

export function latheAboutY(profile: number[], sides: number): LatheGeometry {
  return new LatheGeometry(
    points(...profile).map(({ x, y }) => new Vector2(x, y)),
    sides,
  );
}

function swaying(size: number, atTop: number): PlantStyle['sway'] {
  return ({ y }) => atTop * (y / size) ** 2;
}

export const boulder: PlantBuilder = (batch, root, size, hues) => {
  const shift = batch.any(0, 40);
  const lump = reshape(new SphereGeometry(size / 2, 22, 14).rotateY(TAU * 0.75), (point) => {
    const { x, y, z } = point.clone().divideScalar(size);
    point.multiplyScalar(0.45 + 1.15 * clouds(3 * x + 2 * z + shift, 3.4 * y - 2 * z, 3));
    point.y *= 0.8;
  });
  batch.add(smoothed(lump), root, {
    hues,
    gradient: ({ y }) => Math.min(1, 0.25 + (1.8 * y) / size),
  });
};

function branching(forks: number, girth: number, spread: number, depth: number): PlantBuilder {
  return (batch, root, size, hues) => {
    const style: PlantStyle = {
      hues,
      gradient: (point) => (point.length() / size) ** 3 * 1.25,
      sway: swaying(size, 0.1),
    };
    const branch = (from: Vector3, lean: number, level: number): void => {
      const length = size * 0.27 * 0.84 ** level * batch.any(0.75, 1.25);
      const heading = new Vector3(Math.sin(lean), Math.cos(lean), batch.any(-depth, depth));
      const to = from.clone().addScaledVector(heading, length);
      const middle = from.clone().lerp(to, 0.55);
      middle.y -= 0.16 * length * Math.abs(Math.sin(lean));
      const isTip = level === forks;
      const taper = (share: number): number =>
        isTip && share === 1 ? 0 : size * girth * 0.78 ** (level + (isTip ? 0 : share));
      batch.add(stem([from, middle, to], taper, isTip ? 3 : 2, level > 2 ? 4 : 6), root, style);
      if (isTip) return;
      for (const side of [-1, 1])
        branch(to, lean * 0.85 + side * spread * batch.any(0.6, 1.3), level + 1);
    };
    branch(new Vector3(0, -0.2, 0), batch.any(-0.15, 0.15), 0);
  };
}

export const staghorn = branching(5, 0.058, 0.56, 0.45);
export const farCoral = branching(4, 0.058, 0.56, 0.45);
export const seaFan = branching(6, 0.03, 0.42, 0.08);

export const sponges: PlantBuilder = (batch, root, size, hues) => {
  for (let tube = 0; tube < 6; tube++) {
    const height = size * batch.any(0.55, 1.1);
    const across = tube / 5 - 0.5;
    const geometry = latheAboutY(SPONGE, 12).scale(size, height, size);
    geometry.rotateZ(-across * 0.9).rotateX(batch.any(0.3, 0.6));
    const foot = root.clone().add(new Vector3(across * size * 0.6, -0.1, (tube % 2) * size * 0.25));
    batch.add(geometry, foot, { hues, gradient: (point) => (point.length() / height) ** 5 * 1.1 });
  }
};

export const anemone: PlantBuilder = (batch, root, size, hues) => {
  const style: PlantStyle = {
    hues,
    gradient: (point) => (point.length() / size) ** 3 * 1.8,
    sway: (point) => 0.2 * (point.length() / size) ** 2,
  };
  for (let arm = 0; arm < 44; arm++) {
    const tip = new Vector3().setFromSphericalCoords(
      size * batch.any(0.8, 1),
      1.45 * Math.sqrt(arm / 44),
      arm * 2.4,
    );
    const middle = new Vector3(tip.x * 0.75, tip.y * 0.25, tip.z * 0.75);
    const girth = (share: number): number => size * (share < 1 ? lerp(0.06, 0.04, share) : 0.012);
    batch.add(stem([new Vector3(), middle, tip], girth, 4, 4), root, style);
  }
};

/** Pale stalks whose plumes shine. */
export const tubeWorms: PlantBuilder = (batch, root, size, hues) => {
  for (let worm = 0; worm < 11; worm++) {
    const foot = new Vector3(batch.any(-0.25, 0.25) * size, -0.2, batch.any(-0.4, 0.4));
    const tip = new Vector3(foot.x * 2.2, size * batch.any(0.45, 1), foot.z);
    const girth = (share: number): number =>
      size * (share < 1 ? (share < 0.8 ? 0.018 : 0.042) : 0.004);
    batch.add(stem([foot, foot.clone().setY(tip.y * 0.6), tip], girth, 8, 5), root, {
      hues,
      gradient: ({ y }) => 0.25 + 2.6 * Math.max(0, y / tip.y) ** 6,
      sway: swaying(size, 0.25),
    });
  }
};

export const shelves: PlantBuilder = (batch, root, size, hues) => {
  for (let level = 0; level < 4; level++) {
    const radius = size * (0.55 - level * 0.08);
    const plate = reshape(latheAboutY(SHELF, 30), (point) => {
      const frill =
        Math.sin(Math.atan2(point.x, point.z) * 6 + level * 2) * (point.x ** 2 + point.z ** 2);
      point.y += frill * 0.06;
      point.multiplyScalar(radius * (1 + frill * 0.06));
    });
    const at = new Vector3(
      (level % 2 ? 0.2 : -0.14) * size,
      (0.15 + level * 0.17) * size,
      -level * 0.3,
    );
    batch.add(smoothed(plate).rotateX(0.16), at.add(root), {
      hues,
      gradient: ({ x, z }) => (Math.hypot(x, z) / radius) ** 5 * 0.95,
    });
  }
};

/** A pointed ribbon, one unit long, that curls over toward its tip. */
function blade(width: number, curl: number): BufferGeometry {
  return smoothed(
    reshape(new PlaneGeometry(1, 1, 1, 6), (point) => {
      const share = point.y + 0.5;
      const breadth = width * Math.sin(Math.PI * lerp(0.05, 1, share ** 0.7));
      point.set(point.x * breadth + curl * share * share, share, (point.x * 0.15 - 0.2) * share);
    }),
  );
}

export const kelp: PlantBuilder = (batch, root, size, hues) => {
  const style: PlantStyle = {
    hues,
    gradient: ({ y }) => Math.min(1, y / size),
    sway: swaying(size, size * 0.045),
  };
  const top = new Vector3(batch.any(-0.1, 0.1) * size, size, 0);
  const path = [new Vector3(), top.clone().divideScalar(2), top] as const;
  batch.add(
    stem(path, () => 0.06, 14, 3),
    root,
    style,
  );
  const leaves = Math.round(size * 1.5);
  for (let leaf = 1; leaf <= leaves; leaf++) {
    const side = leaf % 2 ? 1 : -1;
    const length = batch.any(1.9, 3);
    const geometry = blade(0.24, side * 0.25).scale(length, length, length);
    geometry.rotateZ(side * batch.any(0.55, 1)).rotateY(batch.any(-0.7, 0.7));
    batch.add(geometry.translate((top.x * leaf) / leaves, (size * leaf) / leaves, 0), root, {
      ...style,
      isLeaf: true,
    });
  }
};

export const grass: PlantBuilder = (batch, root, size, hues) => {
  for (let leaf = 0; leaf < 9; leaf++) {
    const length = size * batch.any(0.55, 1);
    const geometry = blade(0.075, batch.any(-0.5, 0.5)).scale(length, length, length);
    geometry.rotateY(batch.any(-0.8, 0.8)).translate(batch.any(-0.3, 0.3) * size, -0.1, 0);
    batch.add(geometry, root, {
      hues,
      gradient: ({ y }) => y / size,
      sway: swaying(size, 0.2),
      isLeaf: true,
    });
  }
};
