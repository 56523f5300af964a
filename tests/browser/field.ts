// Where a game's field is on the screen, through the camera that draws it.

/** Its corners in the window, anticlockwise on the field from the bottom left. It may begin at a `foot` above 0. */
export function fieldCorners(page, foot = 0) {
  return page.evaluate(async (bottom) => {
    // The page's layout reaches the camera with the next frame.
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    arcade.draw();
    const { game, mode } = arcade.status().run;
    const info = (await arcade.games()).find(({ id }) => id === game);
    const { width, height } = (info.byMode[mode] ?? info).field;
    return [0, 1, 2, 3].map((at) => arcade.locate(at % 3 ? width : 0, at > 1 ? height : bottom));
  }, foot);
}

/** How many of a box's pixels show the field. */
export function pixelsOfField(corners, box) {
  const edges = corners.map((from, at) => [from, corners[(at + 1) % 4]]);
  let count = 0;
  for (let x = box.x + 0.5; x < box.x + box.width; x++) {
    for (let y = box.y + 0.5; y < box.y + box.height; y++)
      if (edges.every(([a, b]) => (b.x - a.x) * (y - a.y) < (b.y - a.y) * (x - a.x))) count++;
  }
  return count;
}

/** The field's share of the window's area, and of its width. */
export function fieldShares(corners, { width, height }) {
  const across = corners.map(({ x }) => x);
  return {
    area: pixelsOfField(corners, { x: 0, y: 0, width, height }) / (width * height),
    width: (Math.max(...across) - Math.min(...across)) / width,
  };
}
