// A result as one line of text, to paste in a chat.
import { medalName } from '../save/medals';
import { formatResult, type Tallied } from '../save/scores';
import { spellDate } from './dates';
import type { Daily } from './schedule';

const MEDAL_SIGNS = ['', '🥉', '🥈', '🥇'];

export interface Shared {
  result: Tallied;
  /** Null for a run that was unranked. */
  medal: number | null;
  streak: number;
  address: string;
}

function medalText(medal: number | null): string {
  if (medal === null) return 'Unranked';
  return medal > 0 ? `${MEDAL_SIGNS[medal]} ${medalName(medal)}` : 'No medal';
}

/** The address comes last, so that a chat app does not take what follows for part of it. */
export function resultLine(
  { date, theme, twist }: Daily,
  { result, medal, streak, address }: Shared,
): string {
  return [
    `Afterglow Arcade daily, ${spellDate(date, { dateStyle: 'medium' })}`,
    `${theme}: ${twist.name}`,
    formatResult(result),
    medalText(medal),
    ...(streak > 0 ? [`🔥 ${streak}-day streak`] : []),
    address,
  ].join(' · ');
}
