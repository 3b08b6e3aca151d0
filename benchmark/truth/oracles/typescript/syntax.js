// What the oracle reads from syntax alone: names, kinds of declaration, and sites.
const ts = require('typescript');

/** @type {(node: ts.Node, position: number) => number} */
const lineAt = (node, position) => node.getSourceFile().getLineAndCharacterOfPosition(position).line + 1;

/** @type {(n: ts.Node) => ts.Node} */
const unwrap = n =>
  ts.isParenthesizedExpression(n) || ts.isNonNullExpression(n) || ts.isAssertionExpression(n) || ts.isSatisfiesExpression(n)
    ? unwrap(n.expression)
    : n;

/** @param {ts.Node} n */
const isLambda = n => ts.isArrowFunction(n) || ts.isFunctionExpression(n);

/** @param {ts.Node} n */
const isHolder = n => ts.isVariableDeclaration(n) || ts.isPropertyDeclaration(n) || ts.isPropertyAssignment(n);

/** @type {(n: ts.Node, wanted: (value: ts.Node) => boolean) => boolean} */
const holds = (n, wanted) => isHolder(n) && !!n.initializer && wanted(unwrap(n.initializer));

/** @type {(node: ts.Node, visit: (node: ts.Node) => void) => void} */
const walk = (node, visit) => {
  visit(node);
  ts.forEachChild(node, child => walk(child, visit));
};

/** @type {(name: ts.Node) => string} */
const textOf = name => ('text' in name && typeof name.text === 'string' ? name.text : name.getText());

/** @type {(d: ts.Node) => string} */
const nameOf = d => {
  if (ts.isConstructorDeclaration(d)) return nameOf(d.parent);
  const name = ts.getNameOfDeclaration(/** @type {ts.Declaration} */ (d));
  return name ? textOf(name) : '<anonymous>';
};

/** @param {ts.Node} d */
function nameLine(d) {
  const keyword = ts.isConstructorDeclaration(d) && d.getChildren().find(c => c.kind === ts.SyntaxKind.ConstructorKeyword);
  return lineAt(d, (keyword || /** @type {ts.NamedDeclaration} */ (d).name || d).getStart());
}

/**
 * The kind of a named class or function (`const f = () => ...` is one), else ''.
 * @param {ts.Node} d
 */
function definitionKind(d) {
  if (ts.isClassLike(d)) return d.name ? 'class' : '';
  if (ts.isInterfaceDeclaration(d)) return 'interface';
  if (ts.isConstructorDeclaration(d)) return 'constructor';
  if (ts.isMethodDeclaration(d) || ts.isMethodSignature(d)) return 'method';
  if (ts.isAccessor(d)) return 'accessor';
  if (ts.isFunctionDeclaration(d) || ts.isFunctionExpression(d)) return d.name ? 'function' : '';
  if (holds(d, isLambda)) return ts.isVariableDeclaration(d) ? 'function' : 'method';
  return '';
}

/** @param {ts.Node} d */
const isDefinition = d => definitionKind(d) !== '';

/** @param {ts.Node} d */
function qualified(d) {
  const names = [nameOf(d)];
  for (let p = ts.isParameterPropertyDeclaration(d, d.parent) ? d.parent.parent : d.parent; p; p = p.parent) {
    if (isDefinition(p) || ts.isModuleDeclaration(p) || ts.isTypeAliasDeclaration(p) || holds(p, ts.isObjectLiteralExpression)) {
      names.unshift(nameOf(p));
    }
  }
  return names.join('.');
}

/**
 * The `f` of `f` and `x.f`.
 * @param {ts.Node} expression
 */
function nameToken(expression) {
  const e = unwrap(expression);
  return ts.isPropertyAccessExpression(e) ? e.name : ts.isIdentifier(e) ? e : undefined;
}

/**
 * What a node calls. Components and tagged templates are calls.
 * @param {ts.Node} n
 */
function calleeOf(n) {
  if (ts.isCallExpression(n) || ts.isNewExpression(n)) return n.expression;
  if (ts.isTaggedTemplateExpression(n)) return n.tag;
  return ts.isJsxOpeningLikeElement(n) && !/^[a-z][^.]*$/.test(n.tagName.getText()) ? n.tagName : undefined;
}

/**
 * The expressions whose value a node passes on, stores or returns.
 * @param {ts.Node} n
 * @returns {readonly (ts.Node | undefined)[]}
 */
function passedValues(n) {
  if (ts.isCallExpression(n) || ts.isNewExpression(n)) return n.arguments ?? [];
  if (ts.isArrayLiteralExpression(n)) return n.elements;
  if (ts.isConditionalExpression(n)) return [n.whenTrue, n.whenFalse];
  if (ts.isShorthandPropertyAssignment(n)) return [n.name];
  if (ts.isArrowFunction(n)) return [n.body];
  if (isHolder(n) || ts.isParameter(n)) return [n.initializer];
  if (ts.isReturnStatement(n) || ts.isJsxExpression(n) || ts.isDecorator(n)) return [n.expression];
  if (ts.isPropertyAccessExpression(n) && ['bind', 'call', 'apply'].includes(n.name.text)) return [n.expression];
  if (ts.isBinaryExpression(n) && ['=', '??', '||'].includes(ts.tokenToString(n.operatorToken.kind) ?? '')) return [n.right];
  return [];
}

module.exports = {
  calleeOf, definitionKind, isDefinition, isLambda, lineAt, nameLine, nameOf, nameToken, passedValues, qualified, textOf, walk,
};
