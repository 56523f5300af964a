// The settings that are not about the picture.
import * as v from 'valibot';

export const SLOWEST = 0.5;

function share(least: number): v.GenericSchema<unknown, number> {
  return v.fallback(v.pipe(v.number(), v.minValue(least), v.maxValue(1)), 1);
}

const PreferencesSchema = v.object({
  music: share(0),
  effects: share(0),
  speed: share(SLOWEST),
  rumble: v.fallback(v.boolean(), true),
  /** A page may fill the screen only after a gesture, so this acts when play starts. */
  fullscreen: v.fallback(v.boolean(), false),
});

export type Preferences = v.InferOutput<typeof PreferencesSchema>;

/** From what was saved. Whatever is missing or makes no sense has its default. */
export function readPreferences(saved: Readonly<Record<string, unknown>>): Preferences {
  return v.parse(PreferencesSchema, saved);
}
