// Tells a misspelt field, whose contents would go unread, from one that a later release has added.

function plain(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, '');
}

/** Whether one letter is missing, added, changed or swapped with its neighbour. */
function isOneSlip(first: string, second: string): boolean {
  let same = 0;
  while (same < first.length && first[same] === second[same]) same++;
  const [a, b] = [first.slice(same), second.slice(same)];
  return (
    [b, b.slice(1)].includes(a.slice(1)) || [b.slice(1), `${b[1]}${b[0]}${b.slice(2)}`].includes(a)
  );
}

/** The `known` name that this key of `fields` stands for, if it is misspelt. */
export function meantField(
  key: string,
  fields: object,
  known: readonly string[],
): string | undefined {
  if (known.includes(key)) return undefined;
  return known.find(
    (name) =>
      plain(key) === plain(name) || (!(name in fields) && isOneSlip(plain(key), plain(name))),
  );
}
