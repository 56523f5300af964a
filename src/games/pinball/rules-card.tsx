import type { VNode } from 'preact';
import './rules-card.css';

export function rulesCard(
  heading: string,
  lines: readonly { title: string; text: string }[],
): VNode {
  return (
    <section class="rules-card" aria-labelledby="rules-heading" tabIndex={0} data-scrolls>
      <h2 id="rules-heading">{heading}</h2>
      <dl>
        {lines.map(({ title, text }) => (
          <div key={title}>
            <dt>{title}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
