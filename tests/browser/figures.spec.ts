import { expect, test } from './fixtures';

function measureSigns() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.signWidths = new Set();
  CanvasRenderingContext2D.prototype.fillText = function (...args) {
    for (const digit of '0123456789') signWidths.add(this.measureText(digit).width.toFixed(1));
    fillText.apply(this, args);
  };
}

function widthsIn(element) {
  const range = new Range();
  return [...'0123456789'].map((digit) => {
    element.textContent = digit.repeat(3);
    range.selectNodeContents(element);
    return range.getBoundingClientRect().width;
  });
}

test('digits are of one width, in the menus and from the first sign that is painted', async ({
  page,
  game,
}) => {
  await page.addInitScript(measureSigns);
  await game.open('#/dodgeball');
  expect(await page.evaluate(() => signWidths.size)).toBe(1);
  for (const selector of ['h1', '.stat dd']) {
    const widths = await page.locator(selector).first().evaluate(widthsIn);
    expect(Math.max(...widths) - Math.min(...widths), selector).toBeLessThan(0.1);
  }
});
