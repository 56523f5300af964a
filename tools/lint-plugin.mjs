// The rules of docs/architecture.md that oxlint has no built-in rule for.
import { dirname, relative, resolve, sep } from 'node:path';

/** A folder of src/ imports only itself and those after it. */
const FOLDER_ORDER = [
  'main.ts',
  'app',
  'showcase',
  'editor',
  'experiments',
  'daily',
  'watch',
  'film',
  'hall',
  'lab',
  'ui',
  'session',
  'recordings',
  'input',
  'games',
  'render',
  'audio',
  'save',
  'platform',
  'sim',
];

const pathInSource = (path) => relative(resolve('src'), path).split(sep);

/** A rule that looks at each import of a file in src/, those of types included. */
function importRule(problemWith) {
  return {
    create(context) {
      const check = ({ source }) => {
        if (!source?.value?.startsWith('.')) return;
        const target = pathInSource(resolve(dirname(context.filename), source.value));
        const message = target[0] !== '..' && problemWith(pathInSource(context.filename), target);
        if (message) context.report({ node: source, message });
      };
      return {
        ImportDeclaration: check,
        ImportExpression: check,
        TSImportType: check,
        ExportAllDeclaration: check,
        ExportNamedDeclaration: check,
      };
    },
  };
}

const folderOrder = importRule(([from], [to]) => {
  const unlisted = [from, to].find((folder) => !FOLDER_ORDER.includes(folder));
  if (unlisted) return `Give ${unlisted} a place in FOLDER_ORDER, in tools/lint-plugin.mjs.`;
  const isUpward = FOLDER_ORDER.indexOf(to) < FOLDER_ORDER.indexOf(from);
  return isUpward && `${from} must not import ${to}. Take a callback or a small interface.`;
});

const gamesApart = importRule((from, [folder, game]) => {
  if (folder !== 'games' || game === 'contract' || from.join('/') === 'games/catalogue.ts') return;
  if (from[0] === 'games') return from[1] !== game && 'A game imports no other game.';
  return game !== 'catalogue' && 'Only the catalogue names games.';
});

const pureRules = importRule(([folder, , part], [toFolder, , toPart]) => {
  const isOutside = toFolder !== 'sim' && !(toFolder === 'games' && toPart === 'rules');
  const isInRules = folder === 'games' && part === 'rules';
  return isInRules && isOutside && 'Rules import only themselves, sim/ and cannon-es.';
});

const noExponentOperator = {
  create(context) {
    const check = (node) => {
      if (!node.operator.startsWith('**')) return;
      context.report({ node, message: 'Engines round `**` differently. Multiply instead.' });
    };
    return { BinaryExpression: check, AssignmentExpression: check };
  },
};

const noModuleVariables = {
  create: (context) => ({
    'Program > VariableDeclaration[kind!="const"]': (node) =>
      context.report({ node, message: 'Keep what changes in an object, not in the module.' }),
  }),
};

export default {
  meta: { name: 'arcade' },
  rules: {
    'folder-order': folderOrder,
    'games-apart': gamesApart,
    'pure-rules': pureRules,
    'no-exponent-operator': noExponentOperator,
    'no-module-variables': noModuleVariables,
  },
};
