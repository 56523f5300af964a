// Plays pairs of trial games, with seeds from 1, until it is terminated.
import type { Rules } from '../sim/rules';
import { playPair, type TrialOrder } from '../sim/trial';

// The catalogue comes with the page's own code, which cannot run in a worker.
const LOADERS = import.meta.glob<Rules>('../games/*/rules/index.ts', { import: 'rules' });

async function playPairs({ game, ...setup }: TrialOrder): Promise<never> {
  const load = LOADERS[`../games/${game}/rules/index.ts`];
  if (!load) throw new Error(`The game "${game}" has no rules.`);
  const rules = await load();
  for (let seed = 1; ; seed++) postMessage(playPair(rules, { ...setup, seed }));
}

// A rejection would not reach the page, and a reported error does.
onmessage = ({ data }: MessageEvent<TrialOrder>) => void playPairs(data).catch(reportError);
