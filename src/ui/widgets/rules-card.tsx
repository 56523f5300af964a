import type { VNode } from 'preact';
import type { ScreenProps } from './parts';

/** Nothing, for a game without one. */
export function RulesCard({
  session: { loaded, mode },
}: Pick<ScreenProps, 'session'>): VNode | null {
  const lines = loaded.presentation.card?.(mode.id);
  if (!lines) return null;
  return (
    <section class="rules-card" aria-labelledby="rules-heading" tabIndex={0}>
      <h2 id="rules-heading">{mode.title} · rules</h2>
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
