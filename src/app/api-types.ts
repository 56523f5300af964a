// The shape of `window.arcade`, as docs/interface.md describes it.
import type { Tuning } from '../sim/knobs';
import type { Motion } from '../sim/movable';
import type { Body } from '../sim/rules';
import type { RunReport } from '../sim/run';
import type { SkillName } from '../sim/skills';

export interface PlayOptions {
  mode?: string;
  /** An id, or a parsed file. */
  stage?: string | object;
  seed?: number;
  /** How many take turns. */
  players?: number;
  bot?: SkillName;
  tune?: Record<string, number>;
}

export interface RulesInfo {
  field: { width: number; height: number };
  knobs: Record<string, { min: number; max: number; default: number; unit: string }>;
}

export interface GameInfo extends RulesInfo {
  id: string;
  title: string;
  modes: string[];
  /** By mode, for those that have any. */
  stages: Record<string, string[]>;
  actions: string[];
  /** For the modes whose rules are not the first mode's. With stages, they are the first stage's. */
  byMode: Record<string, RulesInfo>;
}

export interface RunStatus extends RunReport {
  game: string;
  mode: string;
  stage: string | null;
  loadout: string[];
  ranked: boolean;
  tuning: Tuning;
  bodies: Body[];
}

export interface Arcade {
  readonly ready: Promise<void>;
  games(): Promise<GameInfo[]>;
  play(id: string, options?: PlayOptions): Promise<void>;
  advance(seconds: number): Promise<void>;
  input(held: string[], player?: number): void;
  draw(): void;
  locate(x: number, y: number): { x: number; y: number };
  status(): { screen: string; run: RunStatus | null };
  tune(knob: string, value: number): void;
  seek(seconds: number): void;
  place(id: string, motion: Partial<Motion>): void;
  measurements(id: string): string;
  share(): Promise<string>;
}

declare global {
  interface Window {
    arcade: Arcade;
  }
}
