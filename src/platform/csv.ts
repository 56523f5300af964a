export type Cell = string | number;

/** A spreadsheet would run a text that begins like a formula. */
function cellText(cell: Cell): string {
  if (typeof cell === 'number' || /^\w*$/.test(cell)) return String(cell);
  return `"${cell.replace(/^[=+\-@\t\r]/, "'$&").replaceAll('"', '""')}"`;
}

export function toCsv(header: readonly string[], rows: readonly (readonly Cell[])[]): string {
  return [header, ...rows].map((row) => row.map(cellText).join()).join('\n');
}
