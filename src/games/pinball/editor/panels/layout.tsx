// The editor's page. In a narrow window the palette is one more tab of the side panel.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { EditorBar } from '../../../contract/editor';
import { undo } from '../board/keys';
import type { Tab, Workbench } from '../workbench';
import { Board, type BoardProps } from './board';
import { CheckPanel } from './check-panel';
import { Guide, Help } from './guide';
import './layout.css';
import { Palette } from './palette';
import './panels.css';
import { PartPanel } from './part-panel';
import { RulesPanel } from './rules-panel';
import { TablePanel } from './table-panel';
import { Tools } from './tools';

type Props = { bench: Workbench };

/** Where the palette has a place of its own, the side panel shows the part under Add. */
const TABS: Record<Tab, { title: string; Panel(props: Props): VNode }> = {
  add: { title: 'Add', Panel: PartPanel },
  part: { title: 'Part', Panel: PartPanel },
  rules: { title: 'Rules', Panel: RulesPanel },
  table: { title: 'Table', Panel: TablePanel },
  check: { title: 'Check', Panel: CheckPanel },
};

function CheckBadge({ bench }: Props): VNode {
  const { length } = bench.pins.value;
  const isChecked = bench.check.play.value?.draft === bench.document.saved.value;
  if (length > 0) return <b class="faulty">{length}</b>;
  return (
    <b class={isChecked ? 'sound' : ''} aria-hidden="true">
      {isChecked ? '✓' : '…'}
    </b>
  );
}

/** A button that takes itself away leaves the focus with whatever held it, so that Tab goes on from there. */
function keepFocusNear(event: MouseEvent): void {
  const path = event.composedPath().filter((each) => each instanceof HTMLElement);
  setTimeout(() => {
    const holder = path.find((each) => each.isConnected);
    if (!holder || holder === path[0] || document.activeElement !== document.body) return;
    holder.tabIndex = -1;
    holder.focus({ preventScroll: true });
  });
}

function Side({ bench }: Props): VNode {
  const shown = bench.tab.value;
  const { Panel } = TABS[shown];
  const { scrolls } = bench.panel;
  const side = useRef<HTMLElement>(null);
  useLayoutEffect(() => void side.current?.scrollTo(0, scrolls.get(shown) ?? 0), [shown]);
  const show = (tab: Tab): void => {
    bench.tab.value = tab;
    bench.sound('select');
    if (tab === 'check') bench.completeStep('check');
  };
  return (
    <>
      <nav class="tabs" aria-label="Panels" data-tab={shown}>
        {(Object.keys(TABS) as Tab[]).map((tab) => (
          <button key={tab} class={tab} aria-pressed={tab === shown} onClick={() => show(tab)}>
            {TABS[tab].title} {tab === 'check' && <CheckBadge bench={bench} />}
          </button>
        ))}
      </nav>
      <section
        key={shown}
        class="side"
        aria-label={TABS[shown].title}
        ref={side}
        onScroll={({ currentTarget }) => scrolls.set(shown, currentTarget.scrollTop)}
        onClickCapture={keepFocusNear}
        data-scrolls
      >
        <Panel bench={bench} />
      </section>
    </>
  );
}

function Title({ bench }: Props): VNode {
  return <h1>{bench.document.saved.value.file.name}</h1>;
}

function UndoButtons({ bench }: Props): VNode {
  const { canUndo, canRedo } = bench.document;
  // Not `disabled`, which would drop the focus at the last step.
  return (
    <>
      <button
        aria-label="Undo"
        title="Undo (Ctrl+Z)"
        aria-disabled={!canUndo && bench.drawn.value.length === 0}
        onClick={() => undo(bench)}
      >
        ↶
      </button>
      <button
        aria-label="Redo"
        title="Redo (Ctrl+Shift+Z)"
        aria-disabled={!canRedo}
        onClick={() => bench.redo()}
      >
        ↷
      </button>
    </>
  );
}

export function Layout({ bar, ...props }: Omit<BoardProps, 'board'> & { bar: EditorBar }): VNode {
  const { bench } = props;
  const board = useRef<HTMLDivElement>(null);
  const [isHelpOpen, setHelpOpen] = useState(false);
  return (
    <main class="editor" data-panel>
      <header>
        {bar.files}
        <Title bench={bench} />
        <UndoButtons bench={bench} />
        <button
          class="help"
          aria-label="Help"
          aria-haspopup="dialog"
          onClick={() => setHelpOpen(true)}
        >
          ?
        </button>
        {bar.actions}
      </header>
      <Palette bench={bench} board={board} />
      <Tools bench={bench} />
      <Board {...props} board={board} />
      {bench.isGuided.value && <Guide bench={bench} />}
      <Side bench={bench} />
      {isHelpOpen && <Help bench={bench} bar={bar} onClose={() => setHelpOpen(false)} />}
    </main>
  );
}
