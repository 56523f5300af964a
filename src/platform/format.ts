export function formatScore(score: number): string {
  return score.toLocaleString('en-US');
}

export function formatTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}
