// Plays pairs of trial games, with seeds from 1, until it is terminated.
import type { Rules } from '../sim/rules';
import { playPair, type TrialOrder } from '../sim/trial';

/** What `rules/index.ts` exports: the first for modes without stages, and the second for those with. */
interface RulesModule {
  rules?: Rules;
  rulesFor?(file: object): Rules | Promise<Rules>;
}

// The catalogue comes with the page's own code, which cannot run in a worker.
const LOADERS = import.meta.glob<RulesModule>('../games/*/rules/index.ts');

async function playPairs({ game, stageFile, ...setup }: TrialOrder): Promise<never> {
  const module = await LOADERS[`../games/${game}/rules/index.ts`]?.();
  const rules = stageFile ? await module?.rulesFor?.(stageFile) : module?.rules;
  if (!rules) throw new Error(`The game "${game}" has no rules.`);
  for (let seed = 1; ; seed++) postMessage(playPair(rules, { ...setup, seed }));
}

// A rejection would not reach the page, and a reported error does.
onmessage = ({ data }: MessageEvent<TrialOrder>) => void playPairs(data).catch(reportError);
