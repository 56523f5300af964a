/** Stands in for `localStorage`. */
export function memoryStore(entries = {}) {
  const items = new Map(Object.entries(entries));
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
    key: (index) => [...items.keys()][index] ?? null,
    get length() {
      return items.size;
    },
  };
}

/** A view of `store` that refuses every write while its `isFull` is set. */
export function fillable(store = memoryStore()) {
  return Object.assign(Object.create(store), {
    isFull: false,
    setItem(key, value) {
      if (this.isFull) throw new DOMException('Full', 'QuotaExceededError');
      store.setItem(key, value);
    },
  });
}
