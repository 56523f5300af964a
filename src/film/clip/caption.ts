// The score and the titles that are drawn over a clip.
import { formatResult } from '../../save/scores';
import { titleOf, type LoadedGame } from '../../session/game-loader';
import type { Run } from '../../sim/run';

const COLOURS = { score: '#eaf3ff', title: '#4fdcff', brand: '#eaf3ffcc', outline: '#05040fcc' };
/** Each in hundredths of the picture's short side. */
const TEXT = { score: 9, title: 3.2, brand: 2.4, margin: 4.5 };
/** The shade behind the score in an upright clip: its colour, and how far down it reaches. */
const SHADE = { colour: '#05040f', height: 28 };

export function drawCaption(pen: CanvasRenderingContext2D, loaded: LoadedGame, run: Run): void {
  const { width, height } = pen.canvas;
  const unit = Math.min(width, height) / 100;
  const isUpright = height > width;
  const margin = TEXT.margin * unit;
  const x = isUpright ? width / 2 : margin;
  function write(text: string, part: 'score' | 'title' | 'brand', baseline: number): void {
    pen.font = `900 ${TEXT[part] * unit}px Figures, Orbitron, sans-serif`;
    pen.lineWidth = (0.5 + TEXT[part] / 12) * unit;
    pen.fillStyle = COLOURS[part];
    pen.strokeText(text, x, baseline, width - 2 * margin);
    pen.fillText(text, x, baseline, width - 2 * margin);
  }
  if (isUpright) {
    const shade = pen.createLinearGradient(0, 0, 0, SHADE.height * unit);
    shade.addColorStop(0.3, `${SHADE.colour}e0`);
    shade.addColorStop(1, `${SHADE.colour}00`);
    pen.fillStyle = shade;
    pen.fillRect(0, 0, width, SHADE.height * unit);
  }
  pen.textAlign = isUpright ? 'center' : 'left';
  pen.lineJoin = 'round';
  pen.strokeStyle = COLOURS.outline;
  // An upright field reaches the foot of the picture, so there all the text is at its head.
  const brandLine = isUpright ? margin : height - margin;
  const top = margin + (TEXT.title + (isUpright ? 1 : 0)) * unit;
  write(titleOf(loaded).toUpperCase(), 'title', top);
  if (!loaded.stage?.isPractice)
    write(formatResult(run.rules.summary(run.state)), 'score', top + (TEXT.score + 0.5) * unit);
  write('AFTERGLOW ARCADE', 'brand', brandLine);
}
