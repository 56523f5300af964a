// A browser that translates the page swaps each text node for a <font> copy, and Preact would go on
// writing to the node that is no longer there. So that node is put back, empty, beside the copy. When
// anything then changes in their parent, the copies go and the texts return, to be translated afresh.

const isCopy = (node: Node): node is HTMLElement => node.nodeName === 'FONT';
const isText = (node: Node): node is Text => node instanceof Text;

/** What each of a parent's emptied nodes said. */
type Originals = Map<Text, string>;

/** Returns what to call before and after each render, when the observer's own call would come too late. */
export function keepTextLive(root: Element): () => void {
  const translated = new WeakMap<Node, Originals>();
  const observer = new MutationObserver(follow);

  function follow(records: MutationRecord[]): void {
    if (records.length === 0) return;
    const changes = new Map<Node, MutationRecord[]>();
    for (const record of records) {
      const { target, addedNodes } = record;
      const parent = isText(target) ? target.parentNode : target;
      if (!parent) continue;
      if (isText(target)) translated.get(parent)?.delete(target);
      if ([...addedNodes].some(isCopy) && !translated.has(parent))
        translated.set(parent, new Map());
      changes.set(parent, [...(changes.get(parent) ?? []), record]);
    }
    for (const [parent, own] of changes) {
      const originals = translated.get(parent);
      if (!originals) continue;
      const isSwap = own.some(({ addedNodes }) => [...addedNodes].some(isCopy));
      if (isSwap) putBack(parent, own, originals);
      else {
        dropCopies(parent, own, originals);
        translated.delete(parent);
      }
    }
    // Our own changes are no news.
    observer.takeRecords();
  }

  observer.observe(root, { subtree: true, childList: true, characterData: true });
  return () => follow(observer.takeRecords());
}

/** From the last change to the first, so that each node finds the neighbour that it had. */
function putBack(parent: Node, records: MutationRecord[], originals: Originals): void {
  for (const { removedNodes, nextSibling } of records.toReversed()) {
    let next = nextSibling;
    for (const node of [...removedNodes].toReversed()) {
      if (isText(node) && !node.parentNode) {
        if (!originals.has(node)) originals.set(node, node.data);
        node.data = '';
        parent.insertBefore(node, next?.parentNode === parent ? next : null);
      }
      if (node.parentNode === parent) next = node;
    }
  }
}

function dropCopies(parent: Node, records: MutationRecord[], originals: Originals): void {
  for (const copy of [...parent.childNodes].filter(isCopy)) copy.remove();
  for (const [node, text] of originals) node.data = text;
  // "Show original" may put a new text node in a copy's place, while ours is still there.
  const isShowingOriginal =
    records.some(({ removedNodes }) => [...removedNodes].some(isCopy)) &&
    [...originals.keys()].every((node) => node.parentNode === parent);
  if (!isShowingOriginal) return;
  for (const node of records.flatMap(({ addedNodes }) => [...addedNodes]))
    if (isText(node) && !originals.has(node)) node.remove();
}
