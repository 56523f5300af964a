import type { VNode } from 'preact';
import type { Mode } from '../contract/game';
import { rulesInBrief } from './guide';
import './rules-card.css';

export function rulesCard(mode: Mode): VNode {
  return (
    <section class="rules-card" aria-labelledby="rules-heading" tabIndex={0} data-scrolls>
      <h2 id="rules-heading">{mode.title} · rules</h2>
      <dl>
        {rulesInBrief(mode.id).map(({ title, text }) => (
          <div key={title}>
            <dt>{title}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
