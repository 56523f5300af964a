/**
 * Runs in the page, and lists what is wrong with its layout: text under `leastText` pixels as drawn,
 * things that overlap or are cut off, and a `main` button that is not wholly in view.
 */
export function layoutFaults({ main, leastText }) {
  /** Closer than this, two things only touch. */
  const SLACK = 1;
  /** These lie where the run or the 3D scene puts them: on their timeline, in the field, or on a cabinet out of sight. */
  const [UNCHECKED, MAY_LEAVE] = [
    '.marks, .handles, .field-labels, .gravity-arrow, .pin',
    '.waiting-tag',
  ];
  /** It lies over the toolbar for a moment, on purpose. */
  const PASSING = '.achievement-toast';
  const SCROLLS_SIDEWAYS = '.chips';
  const faults = new Set();
  const windowBox = new DOMRect(0, 0, innerWidth, innerHeight);
  const shared = (a, b) => {
    const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
    return { left, top, right: Math.min(a.right, b.right), bottom: Math.min(a.bottom, b.bottom) };
  };
  const hasArea = ({ left, top, right, bottom }) => Math.min(right - left, bottom - top) > SLACK;
  const leavesSideways = (box, by) => box.left < by.left - SLACK || box.right > by.right + SLACK;
  const leavesUpOrDown = (box, by) => box.top < by.top - SLACK || box.bottom > by.bottom + SLACK;
  const leaves = (box, by) => leavesSideways(box, by) || leavesUpOrDown(box, by);
  const nameOf = (element) => [element.localName, ...element.classList].join('.');

  const isPainted = (style) =>
    style.backgroundColor !== 'rgba(0, 0, 0, 0)' ||
    (parseFloat(style.borderBottomWidth) > 0 && style.borderBottomColor !== 'rgba(0, 0, 0, 0)');

  function scaleOf({ transform, scale, zoom }) {
    const { a, b, c, d } = new DOMMatrix(transform);
    const [x, y = x] = scale === 'none' ? [1] : scale.split(' ').map(Number);
    return (Math.abs(a * d - b * c) / Math.hypot(a, b)) * y * Number(zoom);
  }

  /** Each line of text, control and painted box. `frames` are the ancestors that clip it. */
  const parts = [];
  function collect(element, outer) {
    const style = getComputedStyle(element);
    const isUnseen = style.display === 'none' || style.opacity === '0' || style.clipPath !== 'none';
    if (isUnseen || element.matches(UNCHECKED) || element.matches(PASSING)) return;
    if (style.display !== 'contents' && !element.checkVisibility()) return;
    const box = element.getBoundingClientRect();
    const scale = outer.scale * scaleOf(style);
    const frames = style.position === 'fixed' ? [] : outer.frames;
    const inner = { ...outer, scale, frames };
    if (style.overflowY !== 'visible') inner.frames = [...frames, { element, box, style }];

    const checkSize = (name, { fontSize }) => {
      const size = parseFloat(fontSize) * scale;
      if (size < leastText - 0.01) faults.add(`small: ${name} is ${size.toFixed(1)} px`);
      return size;
    };
    if (style.visibility === 'visible') {
      const isControl = element.matches('a, button, input, select, progress, svg, [role=img]');
      // A veil only dims what is behind it.
      if ((isControl || isPainted(style)) && !element.matches('.veil') && hasArea(box)) {
        inner.holder = { name: nameOf(element), element, box, frames };
        parts.push(inner.holder);
      }
      if (element.matches('select, [type=text], [type=number]')) checkSize(nameOf(element), style);
      for (const pseudo of ['::before', '::after']) {
        const added = getComputedStyle(element, pseudo);
        if (/^"[^"]|^attr/.test(added.content)) checkSize(nameOf(element) + pseudo, added);
      }
      for (const node of element.childNodes) {
        if (node.nodeType !== Node.TEXT_NODE || !node.data.trim()) continue;
        const name = `"${node.data.trim().slice(0, 24)}"`;
        const size = checkSize(name, style);
        const range = new Range();
        range.selectNode(node);
        for (const line of range.getClientRects()) {
          // A font's box is taller than its letters.
          const ink = new DOMRect(
            line.x,
            line.y + line.height / 2 - 0.4 * size,
            line.width,
            0.8 * size,
          );
          if (hasArea(ink)) parts.push({ name, element: node, box: ink, ...inner });
        }
      }
    }
    if (element.matches('svg, select, [role=img]')) return;
    for (const child of element.children) collect(child, inner);
  }
  collect(document.querySelector('dialog:modal') ?? document.querySelector('#app'), {
    scale: 1,
    frames: [],
  });

  // What scrolls into view is not cut off.
  for (const { name, element, box, frames, holder } of parts) {
    if ((element.parentElement ?? element).closest(MAY_LEAVE) || element.matches?.(MAY_LEAVE))
      continue;
    const frame = frames.at(-1);
    const scrolls = frame?.style.overflowY === 'auto';
    const mayBeWider =
      frame?.element.matches(SCROLLS_SIDEWAYS) || frame?.style.textOverflow === 'ellipsis';
    const by = frame?.box ?? windowBox;
    if ((leavesSideways(box, by) && !mayBeWider) || (leavesUpOrDown(box, by) && !scrolls))
      faults.add(`cut off: ${name}`);
    else if (holder && holder.frames.length === frames.length && leaves(box, holder.box))
      faults.add(`overlap: ${name} spills from ${holder.name}`);
  }

  // A frame that holds both is left out, so that what has yet to be scrolled to counts too.
  const seenBeside = (part, other) =>
    part.frames
      .filter((frame) => !other.frames.includes(frame))
      .reduce((box, frame) => shared(box, frame.box), part.box);
  for (const [index, a] of parts.entries()) {
    for (const b of parts.slice(index + 1)) {
      if (!hasArea(shared(a.box, b.box)) || a.element.contains(b.element)) continue;
      if (hasArea(shared(seenBeside(a, b), seenBeside(b, a))))
        faults.add(`overlap: ${a.name} and ${b.name}`);
    }
  }

  // Results are read at a glance. They may scroll only where the lab or a notice has taken their room.
  if (!document.querySelector('.lab, .notices p'))
    for (const each of document.querySelectorAll('.results, .results > div'))
      if (
        getComputedStyle(each).overflowY === 'auto' &&
        each.scrollHeight > each.clientHeight + SLACK
      )
        faults.add('cut off: the results');

  if (main) {
    const button = parts.find(({ element }) => element.matches?.(main));
    const views = [windowBox, ...(button?.frames.map(({ box }) => box) ?? [])];
    if (!button || views.some((view) => leaves(button.box, view)))
      faults.add(`main button: ${main} is not in view`);
    else {
      const { x, y, width, height } = button.box;
      const top = document.elementFromPoint(x + width / 2, y + height / 2);
      if (!button.element.contains(top)) faults.add(`main button: under ${nameOf(top)}`);
    }
  }
  return [...faults];
}
