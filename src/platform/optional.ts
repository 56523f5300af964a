/**
 * For a browser feature that the arcade can do without. The result is `undefined` if the feature is
 * missing, throws or rejects. Keep `call` to the browser's own work, or it would hide our errors too.
 */
export function optional<Result>(
  call: () => Promise<Result>,
): Promise<Result | undefined> | undefined;
export function optional<Result>(call: () => Result): Result | undefined;
export function optional(call: () => unknown): unknown {
  try {
    const result = call();
    return result instanceof Promise ? result.catch(() => undefined) : result;
  } catch {
    return undefined;
  }
}
