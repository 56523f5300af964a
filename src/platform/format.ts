const GROUPED = new Intl.NumberFormat('en-US');

export function formatScore(score: number): string {
  return GROUPED.format(score);
}

export function formatTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}

/** To the thousandth of a second, which tells one tick from the next. */
export function formatPreciseTime(seconds: number): string {
  return formatTime(seconds) + (seconds % 1).toFixed(3).slice(1);
}

/** For times that may run to hours. */
export function formatDuration(seconds: number): string {
  const hours = Math.floor(seconds / 3600);
  return hours === 0
    ? formatTime(seconds)
    : `${hours}:${formatTime(seconds % 3600).padStart(5, '0')}`;
}

export function formatPercent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** The player's own day, for an ISO date. One without a time is the same day everywhere. */
export function formatDate(date: string): string {
  const timeZone = date.includes(':') ? undefined : 'UTC';
  return new Date(date).toLocaleDateString('en-US', { dateStyle: 'medium', timeZone });
}

export function formatCount(count: number, noun: string): string {
  return `${formatScore(count)} ${noun}${count === 1 ? '' : 's'}`;
}
