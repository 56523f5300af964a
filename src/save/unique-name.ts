/** All are as long, so a new one needs no more room. `randomUUID` would need HTTPS. */
export function uniqueName(): string {
  const bytes = [...crypto.getRandomValues(new Uint8Array(8))];
  return bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('');
}
