// Answers each order with its game's result. All the orders to one worker are for the same rules.
import type { Rules } from '../sim/rules';
import { playTrial, rulesIn, type RulesModule, type TrialOrder } from '../sim/trial';

// The catalogue comes with the page's own code, which cannot run in a worker.
const LOADERS = import.meta.glob<RulesModule>('../games/*/rules/index.ts');

async function loadRules(order: TrialOrder): Promise<Rules> {
  return rulesIn(await LOADERS[`../games/${order.game}/rules/index.ts`]?.(), order);
}

onmessage = (first: MessageEvent<TrialOrder>) => {
  const loading = loadRules(first.data);
  // A rejection would not reach the page, and a reported error does.
  const answer = ({ data }: MessageEvent<TrialOrder>): void =>
    void loading.then((rules) => postMessage(playTrial(rules, data))).catch(reportError);
  onmessage = answer;
  answer(first);
};
