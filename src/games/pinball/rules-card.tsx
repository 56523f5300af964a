import type { VNode } from 'preact';
import type { Mode } from '../contract/game';
import { rulesInBrief } from './guide';
import type { BuiltTable } from './rules/table/build';
import './rules-card.css';

export function rulesCard(table: BuiltTable, mode: Mode): VNode {
  return (
    <section class="rules-card" aria-labelledby="rules-heading" tabIndex={0} data-scrolls>
      <h2 id="rules-heading">{mode.title} · rules</h2>
      <dl>
        {rulesInBrief(table, mode.id).map(({ title, text }) => (
          <div key={title}>
            <dt>{title}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
