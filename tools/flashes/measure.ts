// WCAG 2.3.1's general flash and red flash thresholds, applied to consecutive frames.

export interface Clip {
  width: number;
  height: number;
  framesPerSecond: number;
  /** Each is sRGB, with four bytes a pixel. */
  frames: readonly Uint8Array[];
}

export interface Reading {
  /** The most flashes in one second, over more than `AREA_LIMIT` of some field. */
  flashesPerSecond: number;
  /** The largest share of any field that flashes at once, more than `FLASH_LIMIT` times a second. */
  area: number;
  /** The same, at once or not. This upper bound also counts all the ground that moving things cover. */
  looseArea: number;
}

export interface Verdict {
  general: Reading;
  red: Reading;
  passes: boolean;
}

export const FLASH_LIMIT = 3;
export const AREA_LIMIT = 0.25;
/** A field of 10° is a third of the screen's width by a third of its height. */
const FIELDS_ACROSS = 3;
/** A flash is a pair of opposing changes. */
const CHANGES_PER_FLASH = 2;
/** WCAG adds up flashes "occurring concurrently": here, going the same way in one frame of video. */
const AT_ONCE_SECONDS = 1 / 30;
/** A pixel's mark in a frame, negative if it is falling: its change begins to count, or goes on. */
const MARKS = { counts: 2, goesOn: 1 };
const SATURATED_RED_SHARE = 0.8;

/** What one kind of flash watches in a pixel, whose channels are linear and from 0 to 1. */
interface Threshold {
  level(red: number, green: number, blue: number): number;
  leastChange: number;
  /** A change counts only if this holds at one of its ends. */
  qualifies(red: number, green: number, blue: number): boolean;
}

function luminance(red: number, green: number, blue: number): number {
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

const GENERAL: Threshold = {
  level: luminance,
  leastChange: 0.1,
  qualifies: (red, green, blue) => luminance(red, green, blue) < 0.8,
};

const RED: Threshold = {
  level: (red, green, blue) => Math.max(0, red - green - blue) * 320,
  leastChange: 20,
  qualifies: (red, green, blue) => red > 0 && red / (red + green + blue) >= SATURATED_RED_SHARE,
};

const LINEAR = Float64Array.from({ length: 256 }, (_, byte) => {
  const value = byte / 255;
  return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
});

/**
 * Marks the frames in which a pixel has turned round and gone far enough, or goes further. A change is measured from
 * the last peak or trough, so a fade counts once, however many frames it takes.
 */
function markChanges(clip: Clip, pixel: number, threshold: Threshold, marks: Int8Array[]): void {
  const peak = { level: -Infinity, qualifies: false };
  const trough = { level: Infinity, qualifies: false };
  let direction = 0;
  clip.frames.forEach((frame, index) => {
    const red = LINEAR[frame[4 * pixel]!]!;
    const green = LINEAR[frame[4 * pixel + 1]!]!;
    const blue = LINEAR[frame[4 * pixel + 2]!]!;
    const level = threshold.level(red, green, blue);
    const qualifies = threshold.qualifies(red, green, blue);
    const hasRisen =
      direction <= 0 &&
      level - trough.level >= threshold.leastChange &&
      (qualifies || trough.qualifies);
    const hasFallen =
      direction >= 0 &&
      peak.level - level >= threshold.leastChange &&
      (qualifies || peak.qualifies);
    if (hasRisen || hasFallen) {
      direction = hasRisen ? 1 : -1;
      marks[index]![pixel] = direction * MARKS.counts;
    } else if (direction > 0 ? level > peak.level : level < trough.level) {
      marks[index]![pixel] = direction * MARKS.goesOn;
    }
    if (hasRisen || level > peak.level) {
      peak.level = level;
      peak.qualifies = qualifies;
    }
    if (hasFallen || level < trough.level) {
      trough.level = level;
      trough.qualifies = qualifies;
    }
  });
}

/** The largest share of any field, wherever it lies, whose pixels changed more than `most` times. */
function largestShare({ width, height }: Clip, changes: Uint16Array, most: number): number {
  const [across, down] = [Math.round(width / FIELDS_ACROSS), Math.round(height / FIELDS_ACROSS)];
  const stride = width + 1;
  // A summed-area table, so that each field costs four look-ups.
  const sums = new Int32Array(stride * (height + 1));
  let largest = 0;
  for (let y = 1; y <= height; y++) {
    let inRow = 0;
    for (let x = 1; x <= width; x++) {
      if (changes[(y - 1) * width + x - 1]! > most) inRow++;
      const corner = y * stride + x;
      sums[corner] = sums[corner - stride]! + inRow;
      if (x < across || y < down) continue;
      const above = corner - down * stride;
      const inField = sums[corner]! - sums[corner - across]! - sums[above]! + sums[above - across]!;
      largest = Math.max(largest, inField);
    }
  }
  return largest / (across * down);
}

function changesIn(mark: number): number {
  return Number(Math.abs(mark) === MARKS.counts);
}

function read(clip: Clip, threshold: Threshold): Reading {
  const pixels = clip.width * clip.height;
  const marks = clip.frames.map(() => new Int8Array(pixels));
  for (let pixel = 0; pixel < pixels; pixel++) markChanges(clip, pixel, threshold, marks);

  const allowed = FLASH_LIMIT * CHANGES_PER_FLASH;
  const framesAtOnce = Math.ceil(AT_ONCE_SECONDS * clip.framesPerSecond);
  const inLastSecond = new Uint16Array(pixels);
  const inStep = new Uint16Array(pixels);
  let [mostChanges, area, looseArea] = [0, 0, 0];
  marks.forEach((entering, index) => {
    const leaving = marks[index - clip.framesPerSecond];
    for (let pixel = 0; pixel < pixels; pixel++)
      inLastSecond[pixel]! += changesIn(entering[pixel]!) - changesIn(leaving?.[pixel] ?? 0);
    looseArea = Math.max(looseArea, largestShare(clip, inLastSecond, allowed));

    for (const direction of [1, -1]) {
      inStep.fill(0);
      for (const recent of marks.slice(Math.max(0, index + 1 - framesAtOnce), index + 1)) {
        for (let pixel = 0; pixel < pixels; pixel++)
          if (recent[pixel]! * direction > 0) inStep[pixel] = inLastSecond[pixel]!;
      }
      while (largestShare(clip, inStep, mostChanges) > AREA_LIMIT) mostChanges++;
      area = Math.max(area, largestShare(clip, inStep, allowed));
    }
  });
  return { flashesPerSecond: mostChanges / CHANGES_PER_FLASH, area, looseArea };
}

export function measureFlashes(clip: Clip): Verdict {
  const { width, height, framesPerSecond, frames } = clip;
  if (!Number.isInteger(framesPerSecond) || framesPerSecond < 1 || frames.length <= framesPerSecond)
    throw new Error('A clip needs a whole number of frames a second, and more than one second.');
  if (frames.some((frame) => frame.length !== 4 * width * height))
    throw new Error(`Every frame must be ${width} by ${height} pixels, of four bytes each.`);
  const [general, red] = [read(clip, GENERAL), read(clip, RED)];
  return { general, red, passes: general.area <= AREA_LIMIT && red.area <= AREA_LIMIT };
}
