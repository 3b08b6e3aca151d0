// What the TypeScript checker binds each call to.
// Usage: NODE_PATH=DEPS/node_modules node main.js CORPUS DEPS OUT
// DEPS/node_modules holds typescript and the packages that the corpus imports.
const fs = require('node:fs');
const path = require('node:path');
const zlib = require('node:zlib');
const ts = require('typescript');
const {
  calleeOf, definitionKind, isDefinition, isLambda, lineAt, nameLine, nameOf, nameToken, passedValues, qualified, textOf, walk,
} = require('./syntax.js');

const [root, deps, out] = process.argv.slice(2).map(p => path.resolve(p));

function loadProgram() {
  const config = ts.readConfigFile(path.join(root, 'tsconfig.json'), ts.sys.readFile).config;
  const { options } = ts.convertCompilerOptionsFromJson({
    target: 'esnext', module: 'esnext', moduleResolution: 'bundler', jsx: 'react-jsx', strict: true,
    experimentalDecorators: true, lib: ['esnext', 'dom', 'dom.iterable'], baseUrl: '.',
    paths: config?.compilerOptions?.paths, typeRoots: [path.join(deps, 'node_modules', '@types')],
  }, root);
  const host = ts.createCompilerHost(options);
  const cache = ts.createModuleResolutionCache(root, f => f, options);
  host.resolveModuleNameLiterals = (names, from) => names.map(({ text }) => {
    const near = ts.resolveModuleName(text, from, options, host, cache);
    return near.resolvedModule ? near : ts.resolveModuleName(text, path.join(deps, 'index.ts'), options, host, cache);
  });
  return ts.createProgram(ts.sys.readDirectory(root, ['.ts', '.tsx']), options, host);
}

const program = loadProgram();
const checker = program.getTypeChecker();
const sources = new Set(program.getRootFileNames().flatMap(f => program.getSourceFile(f) ?? []));

/** @param {ts.Node} node */
const fileOf = node => path.relative(root, node.getSourceFile().fileName);
/** @param {ts.Node} node */
const inCorpus = node => sources.has(node.getSourceFile());
/** @param {ts.Node} d */
const placeOf = d => ({ file: fileOf(d), line: nameLine(d) });

const counts = { files: sources.size, in_corpus: 0, external: 0, unbound: 0, nameless: 0, ambiguous: 0 };
/** @type {object[]} */
const sites = [];
/** @type {Map<ts.Node, string>} */
const definitions = new Map();
for (const source of sources) walk(source, n => isDefinition(n) && definitions.set(n, definitionKind(n)));
const functionNames = new Set([...definitions].filter(([, kind]) => kind === 'function').map(([d]) => nameOf(d)));

/**
 * What a call can be bound to: also properties and module-level variables that hold a function.
 * @param {ts.Node} d
 * @param {ts.Symbol} symbol
 */
function targetKind(d, symbol) {
  if (!inCorpus(d)) return 'external';
  if (isDefinition(d)) return definitionKind(d);
  if (symbol.flags & ts.SymbolFlags.Property) return 'property';
  const scope = ts.findAncestor(d.parent, n => ts.isFunctionLike(n) || ts.isBlock(n) || ts.isIterationStatement(n, false));
  return scope ? 'local' : 'variable';
}

/**
 * The members that a method overrides or implements, directly or not.
 * @param {ts.Node} d
 */
function overrides(d) {
  /** @type {Set<ts.Node>} */
  const found = new Set();
  const seen = new Set();
  /** @param {ts.Type} type */
  const take = type => checker.getPropertyOfType(type, nameOf(d))?.declarations?.forEach(m => found.add(m));
  /** @param {ts.Node} owner */
  const climb = owner => {
    if (seen.has(owner) || !(ts.isClassLike(owner) || ts.isInterfaceDeclaration(owner))) return;
    seen.add(owner);
    for (const parent of owner.heritageClauses?.flatMap(c => [...c.types]) ?? []) {
      const type = checker.getTypeAtLocation(parent);
      take(type);
      type.getSymbol()?.declarations?.forEach(climb);
    }
  };
  const isStatic = ts.getCombinedModifierFlags(/** @type {ts.Declaration} */ (d)) & ts.ModifierFlags.Static;
  if (ts.isObjectLiteralExpression(d.parent)) {
    const wanted = checker.getContextualType(d.parent);
    if (wanted) take(checker.getNonNullableType(wanted));
  } else if (!ts.isConstructorDeclaration(d) && !isStatic) {
    climb(d.parent);
  }
  return [...found].filter(m => m !== d && inCorpus(m)).map(placeOf);
}

/**
 * The symbol that a name denotes, through imports, re-exports and `{ shorthand }` of functions.
 * @param {ts.Node} token
 */
function symbolOf(token) {
  /** @param {ts.Symbol | undefined} s */
  const real = s => (s && s.flags & ts.SymbolFlags.Alias && !s.valueDeclaration ? checker.getAliasedSymbol(s) : s);
  const symbol = real(checker.getSymbolAtLocation(token));
  const d = symbol?.valueDeclaration;
  if (!d || !ts.isShorthandPropertyAssignment(d)) return symbol;
  const value = real(checker.getShorthandAssignmentValueSymbol(d));
  return token.parent === d || value?.declarations?.some(isDefinition) ? value : symbol;
}

/**
 * The named function or inherited constructor behind a call of a variable, property or class.
 * @param {ts.CallLikeExpression} call
 */
function behind(call) {
  const signature = checker.getResolvedSignature(call)?.declaration;
  /** @type {(ts.Node & { symbol?: ts.Symbol }) | undefined} */
  const d = signature && isLambda(signature) && !isDefinition(signature) ? signature.parent : signature;
  if (!d || !inCorpus(d) || !isDefinition(d)) return [];
  /** @type {ts.Node[]} */
  const all = d.symbol?.declarations ?? [d];
  return all.filter(inCorpus).map(placeOf);
}

/**
 * The declaration that a call picks, and all that are right for it.
 * @param {ts.CallLikeExpression} call
 * @param {ts.Node & { initializer?: { arguments?: ts.Node[] } }} declared
 * @param {ts.Node[]} namesakes
 * @returns {[ts.Node, ts.Node[]]}
 */
function called(call, declared, namesakes) {
  // In `const F = memo(function F() {...})` either F is right.
  const wrapped = (declared.initializer?.arguments ?? [])
    .filter(a => ts.isFunctionExpression(a) && a.name?.text === nameOf(declared));
  // A class stands for its constructor where it declares none.
  const constructors = ts.isClassLike(declared) ? declared.members.filter(ts.isConstructorDeclaration) : [];
  const all = [...namesakes, ...constructors, ...wrapped];
  const overload = all.length > 1 && checker.getResolvedSignature(call)?.declaration;
  return [overload && all.includes(overload) ? overload : constructors[0] ?? declared, all];
}

/**
 * Adds a call, or without one a function that is used as a value.
 * @param {ts.Node} token
 * @param {string} kind
 * @param {ts.CallLikeExpression} [call]
 */
function bind(token, kind, call) {
  const symbol = symbolOf(token);
  /** @type {ts.Node[]} */
  const namesakes = symbol?.declarations?.filter(d => !ts.isModuleDeclaration(d) && !ts.isImportSpecifier(d)) ?? [];
  if (!symbol || namesakes.length === 0) {
    if (call) counts.unbound++;
    return;
  }
  const declared = namesakes.find(d => d === symbol.valueDeclaration) ?? namesakes[0];
  if (!call) {
    // Of other values, only locals that share a function's name are listed: a tool might bind those wrongly.
    const shadows = targetKind(declared, symbol) === 'local' && functionNames.has(textOf(token));
    if (!shadows && !['function', 'method'].includes(definitionKind(declared))) return;
  }
  const [target, all] = call && inCorpus(declared) ? called(call, declared, namesakes) : [declared, namesakes];
  if (all.some(inCorpus) && all.some(d => d.getSourceFile() !== target.getSourceFile())) {
    counts.ambiguous++; // A member of a union or intersection, declared in several files.
    return;
  }
  if (nameOf(target) === '<anonymous>') {
    counts.nameless++;
    return;
  }

  const what = targetKind(target, symbol);
  const inside = what !== 'external' && what !== 'local';
  const caller = ts.findAncestor(token.parent, isDefinition);
  if (inside) definitions.set(target, what);
  counts[inside ? 'in_corpus' : 'external']++;
  sites.push({
    file: fileOf(token), line: lineAt(token, token.getStart()),
    name: inside || kind === 'super' ? nameOf(target) : textOf(token), kind,
    caller: caller ? qualified(caller) : '', caller_line: caller ? nameLine(caller) : null,
    target: qualified(target), target_kind: what,
    target_file: inside ? fileOf(target) : null, target_line: inside ? nameLine(target) : null,
    also: inside ? [...new Set(all.map(nameLine))].filter(line => line !== nameLine(target)) : [],
    behind: call && ['local', 'variable', 'property', 'class'].includes(what) ? behind(call) : [],
  });
}

/** @param {ts.Node} n */
function visit(n) {
  const callee = calleeOf(n);
  if (callee && ts.isCallLikeExpression(n)) {
    const token = nameToken(callee);
    if (callee.kind === ts.SyntaxKind.SuperKeyword) bind(callee, 'super', n);
    else if (token) bind(token, ts.isNewExpression(n) ? 'new' : 'call', n);
    else counts.nameless++; // f()(), a[i](), (() => {})()
  }
  for (const value of passedValues(n)) {
    const token = value && nameToken(value);
    if (token) bind(token, 'ref');
  }
}

/** @type {(file: string, rows: object[]) => void} */
const write = (file, rows) => fs.writeFileSync(file, zlib.gzipSync(rows.map(row => JSON.stringify(row) + '\n').join('')));

for (const source of sources) walk(source, visit);
write(`${out}.jsonl.gz`, sites);
write(`${out}.defs.jsonl.gz`, [...definitions].map(([d, kind]) => ({
  ...placeOf(d), start: lineAt(d, d.getStart()), end: lineAt(d, d.end),
  name: nameOf(d), qualified: qualified(d), kind, overrides: overrides(d),
})));
console.log(JSON.stringify({ ...counts, defs: definitions.size }));
