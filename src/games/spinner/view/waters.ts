// The sea around the tank: Classic's reef, and one for each chapter of the puzzles.
import type { Rgb } from '../../../render/modelling/noise';
import type { Waters } from '../rules/puzzle/schema';
import type { Hues } from './plant-batch';
import {
  anemone,
  boulder,
  farCoral,
  kelp,
  seaFan,
  shelves,
  sponges,
  staghorn,
  tubeWorms,
  type PlantBuilder,
} from './plants';
import { anchor, barrel, hull, mast } from './wreckage';

export type WatersId = Waters | 'reef';

/** What grows, at what x and z, how large and in what colours. */
type Planting = readonly [PlantBuilder, number, number, number, Hues];
/** What grows, and how many times the usual size. */
type Species = readonly [PlantBuilder, number, Hues];

export interface WatersLook {
  /** The shaders colour the water in green and blue. This is what each of the two becomes. */
  light: readonly [Rgb, Rgb];
  ground: Hues;
  /** All that a 16:9 window shows in focus has its own place. */
  plantings: readonly Planting[];
  /** Scattered further out to the sides, and in the distance. */
  near: readonly Species[];
  far: readonly Species[];
  /** The colours of the two near schools, and of as many jellyfish as there are. */
  fish: readonly [string, string];
  jellyfish: readonly string[];
}

export const ROCK: Hues = ['#060f1e', '#2f4d68'];
export const WEED: Hues = ['#03231e', '#1c7a4c'];
export const SHADOW: Hues = ['#010a10', '#07303a'];
const ROSE: Hues = ['#5c0c36', '#ff5c8c'];
const FLAME: Hues = ['#661608', '#ff9236'];
const LILAC: Hues = ['#24105e', '#b070ff'];
const MINT: Hues = ['#063c4c', '#48f0c4'];
const AZURE: Hues = ['#0a1c50', '#3c9cf0'];
const CREAM: Hues = ['#6a4a30', '#ffe6b8'];
const OLIVE: Hues = ['#38500e', '#f0e060'];
const TIMBER: Hues = ['#5a4028', '#ecd0a0'];
const RUST: Hues = ['#5a3820', '#f0b070'];
const BASALT: Hues = ['#181430', '#8878c0'];
const COLD_GLOW: Hues = ['#081030', '#30e0ff'];
const WARM_GLOW: Hues = ['#200828', '#ff50b0'];

export const WATERS: Record<WatersId, WatersLook> = {
  reef: {
    light: [
      [0, 0.5, 0],
      [0, 0, 0.58],
    ],
    ground: ['#14283e', '#58797e'],
    plantings: [
      [kelp, -19.6, -6, 14, WEED],
      [kelp, -15.4, -8, 11, WEED],
      [seaFan, -17.2, -3.5, 4.6, ROSE],
      [staghorn, -14, -4, 4.4, AZURE],
      [sponges, -13.3, -0.4, 2.5, LILAC],
      [shelves, -16, 0.6, 2.9, FLAME],
      [anemone, -17.6, 0, 1.2, FLAME],
      [anemone, -12.9, 2.6, 1.35, MINT],
      [staghorn, -10.7, 1.6, 2.6, FLAME],
      [kelp, 20.4, -6, 15, WEED],
      [kelp, 16.4, -9, 12, WEED],
      [staghorn, 16.6, -2, 4.3, FLAME],
      [seaFan, 14.6, -7, 5, LILAC],
      [sponges, 13.2, -0.2, 2.6, MINT],
      [shelves, 15.9, 1, 2.8, AZURE],
      [anemone, 17.7, -0.2, 1.25, ROSE],
      [anemone, 13.4, 2.8, 1.3, LILAC],
      [staghorn, 10.8, 1.6, 2.6, ROSE],
      // In each list the last few show below the tank in a tall window.
      [anemone, -5.5, 4.5, 1.2, ROSE],
      [sponges, 5.6, 5, 1.7, FLAME],
      [shelves, -3, 9, 2.2, AZURE],
      [anemone, 3, 9.5, 1, MINT],
    ],
    near: [
      [staghorn, 1, ROSE],
      [sponges, 1, LILAC],
      [shelves, 1, FLAME],
      [boulder, 1, ROCK],
    ],
    far: [
      [kelp, 2.1, SHADOW],
      [farCoral, 1, AZURE],
      [boulder, 1.7, ROCK],
    ],
    fish: ['#ffc030', '#ff7038'],
    jellyfish: ['#ff62c4', '#ff9c70', '#a488ff', '#a488ff'],
  },
  lagoon: {
    light: [
      [0.03, 0.66, 0.42],
      [0, 0.2, 0.55],
    ],
    ground: ['#8a7a58', '#f0dca8'],
    plantings: [
      [shelves, -17, -3, 4.6, CREAM],
      [staghorn, -13.8, -1, 3.6, ROSE],
      [anemone, -16.4, 1.2, 1.6, MINT],
      [sponges, -11.4, 2, 1.9, FLAME],
      [seaFan, -19.5, -7, 5.5, FLAME],
      [staghorn, 17, -3, 5, CREAM],
      [shelves, 13.8, 0, 3.2, ROSE],
      [anemone, 16.6, 1.4, 1.5, FLAME],
      [anemone, 11.2, 2.4, 1.1, LILAC],
      [anemone, -5, 5, 1.2, FLAME],
      [shelves, 4.5, 7, 2, CREAM],
    ],
    near: [
      [staghorn, 1, CREAM],
      [shelves, 1, ROSE],
      [anemone, 0.4, MINT],
    ],
    far: [
      [farCoral, 0.8, CREAM],
      [shelves, 1, CREAM],
      [boulder, 0.9, CREAM],
    ],
    fish: ['#fff060', '#60e8ff'],
    jellyfish: [],
  },
  kelp: {
    light: [
      [0.2, 0.44, 0.02],
      [0, 0.17, 0.09],
    ],
    ground: ['#0e2418', '#4c6a48'],
    plantings: [
      [kelp, -18.4, -3, 19, OLIVE],
      [kelp, -15.6, -6.5, 21, WEED],
      [kelp, -14.4, -1, 13, OLIVE],
      [kelp, -12.6, -8, 23, OLIVE],
      [kelp, -21.6, -8, 20, WEED],
      [anemone, -12, 2.6, 1.2, LILAC],
      [kelp, 18.2, -2, 18, OLIVE],
      [kelp, 15.4, -6, 22, OLIVE],
      [kelp, 13.6, 0, 9, WEED],
      [kelp, 21.4, -8, 21, WEED],
      [anemone, 15.8, 1.6, 1.4, FLAME],
      [anemone, -4.5, 5, 1.1, LILAC],
      [sponges, 5, 6.5, 1.6, OLIVE],
    ],
    near: [
      [kelp, 4.5, OLIVE],
      [kelp, 4, WEED],
      [boulder, 1, ROCK],
    ],
    far: [
      [kelp, 4, SHADOW],
      [kelp, 3.4, WEED],
      [boulder, 1.5, ROCK],
    ],
    fish: ['#ff8a20', '#d8e0c8'],
    jellyfish: [],
  },
  wreck: {
    light: [
      [0.62, 0.44, 0.12],
      [0.04, 0.15, 0.22],
    ],
    ground: ['#241c14', '#8a7c62'],
    plantings: [
      [hull, -17.4, -4, 11, TIMBER],
      [barrel, -13.4, 1, 2.3, TIMBER],
      [barrel, -16.2, 1.6, 1.9, RUST],
      [mast, 18.6, -7, 17, TIMBER],
      [anchor, 15, -0.6, 7, RUST],
      [barrel, 11.6, 2.2, 1.8, TIMBER],
      [sponges, 17.6, 1, 1.8, OLIVE],
      [barrel, -4.6, 6, 1.7, TIMBER],
      [anchor, 4.6, 8, 2.6, RUST],
    ],
    near: [
      [barrel, 0.7, TIMBER],
      [boulder, 1, ROCK],
      [hull, 2, TIMBER],
    ],
    far: [
      [hull, 1.4, SHADOW],
      [boulder, 1.5, ROCK],
      [mast, 2, SHADOW],
      [boulder, 1.2, ROCK],
    ],
    fish: ['#c8d0d8', '#98a8b0'],
    jellyfish: ['#b09a70'],
  },
  abyss: {
    light: [
      [0.13, 0.03, 0.2],
      [0.04, 0.03, 0.28],
    ],
    ground: ['#181430', '#6a6098'],
    plantings: [
      [sponges, -17.6, -5, 8, BASALT],
      [tubeWorms, -14, -0.5, 4.2, WARM_GLOW],
      [tubeWorms, -17, 1, 2.6, COLD_GLOW],
      [anemone, -11.4, 2.4, 1.1, COLD_GLOW],
      [sponges, 18, -6, 9, BASALT],
      [tubeWorms, 16.4, -1, 4.8, COLD_GLOW],
      [tubeWorms, 12.8, 1.4, 2.6, WARM_GLOW],
      [tubeWorms, -4.5, 5.5, 1.7, COLD_GLOW],
      [tubeWorms, 4.5, 8, 1.6, WARM_GLOW],
    ],
    near: [
      [tubeWorms, 1, COLD_GLOW],
      [sponges, 1.8, BASALT],
      [boulder, 1, BASALT],
    ],
    far: [
      [sponges, 1.7, BASALT],
      [tubeWorms, 0.7, COLD_GLOW],
      [boulder, 1.7, BASALT],
    ],
    fish: ['#4060a0', '#6048a0'],
    jellyfish: ['#40d8ff', '#ff50b0', '#8a70ff', '#40d8ff'],
  },
};
