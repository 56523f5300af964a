// The two import rules of docs/architecture.md that oxlint has no built-in rule for.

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
  rules: { 'no-exponent-operator': noExponentOperator, 'no-module-variables': noModuleVariables },
};
