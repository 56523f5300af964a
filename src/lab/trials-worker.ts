// Answers each order with its game's result. All the orders to one worker are for the same rules.
import type { Rules } from '../sim/rules';
import { playTrial, type TrialOrder } from '../sim/trial';

/** What `rules/index.ts` exports: the first for modes without stages, and the second for those with. */
interface RulesModule {
  rules?: Rules;
  rulesFor?(file: object): Rules | Promise<Rules>;
}

// The catalogue comes with the page's own code, which cannot run in a worker.
const LOADERS = import.meta.glob<RulesModule>('../games/*/rules/index.ts');

async function loadRules({ game, stageFile }: TrialOrder): Promise<Rules> {
  const module = await LOADERS[`../games/${game}/rules/index.ts`]?.();
  const rules = stageFile ? await module?.rulesFor?.(stageFile) : module?.rules;
  if (!rules) throw new Error(`The game "${game}" has no rules.`);
  return rules;
}

onmessage = (first: MessageEvent<TrialOrder>) => {
  const loading = loadRules(first.data);
  // A rejection would not reach the page, and a reported error does.
  const answer = ({ data }: MessageEvent<TrialOrder>): void =>
    void loading.then((rules) => postMessage(playTrial(rules, data))).catch(reportError);
  onmessage = answer;
  answer(first);
};
