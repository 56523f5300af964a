// A table's name and labels are anyone's text, of any length and in any script.
import type { Area, CanvasPainter, Lettering } from '../../../render/modelling/canvas-painter';

const MOST_LINES = 3;
const LINE_SPACING = 1.2;

/** Into lines of about one length, between words where the script has any. */
export function broken(words: string, count: number): string[] {
  const lines = Array.from({ length: count }, () => '');
  for (const { segment, index } of new Intl.Segmenter(undefined, { granularity: 'word' }).segment(
    words,
  ))
    lines[Math.floor((count * (index + segment.length / 2)) / words.length)] += segment;
  return lines.map((line) => line.trim()).filter(Boolean);
}

/** Sets words in a box, on as many lines as makes them largest. */
export function fillWithText(
  painter: CanvasPainter,
  words: string,
  { left, bottom, width, height }: Area,
  lettering: Lettering,
): void {
  const lineHeight = LINE_SPACING * (lettering.stretch ?? 1);
  const settings = Array.from({ length: MOST_LINES }, (_, more) => {
    const lines = broken(words, more + 1);
    const widest = Math.max(0, ...lines.map((line) => painter.textWidth(line, lettering)));
    return { lines, size: Math.min(width / widest, height / lineHeight / lines.length) };
  });
  const { lines, size } = settings.reduce((best, each) => (each.size > best.size ? each : best));
  for (const [index, line] of lines.entries()) {
    const y = bottom + height / 2 + ((lines.length - 1) / 2 - index) * size * lineHeight;
    painter.text(line, { x: left + width / 2, y }, size, lettering);
  }
}
