import { useEffect, useState } from 'preact/hooks';
import { today } from './dates';

/** The clock is read over and over, because one timer for midnight would be late after the device has slept. */
export function everySecond(look: () => void): () => void {
  const timer = setInterval(look, 1000);
  return () => clearInterval(timer);
}

/** The component renders again at midnight. */
export function useToday(): string {
  const [, setDate] = useState(today);
  useEffect(() => everySecond(() => setDate(today())), []);
  return today();
}
