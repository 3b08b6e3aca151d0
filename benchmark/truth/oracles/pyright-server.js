// Starts pyright's language server without its stub-to-source search, which takes most of
// go-to-definition's time and only ever finds files outside the corpus.
// Usage: node pyright-server.js PYRIGHT_PACKAGE_DIR --stdio
const path = require('node:path');

/** @typedef {{ SourceMapper: { prototype: object } }} Exports */
/** @typedef {(this: unknown, module: unknown, exports: Exports, require: unknown) => void} Loader */

const home = path.resolve(process.argv.splice(2, 1)[0]);
/** @type {{ modules: Record<string, Loader> }} */
const { modules } = require(path.join(home, 'dist/pyright-internal.js'));
for (const [id, load] of Object.entries(modules)) {
  if (!String(load).includes('.SourceMapper=')) continue;
  modules[id] = function (module, exported, require) {
    load.call(this, module, exported, require);
    Object.assign(exported.SourceMapper.prototype, { findDeclarations: () => [], findModules: () => [] });
  };
}
require(path.join(home, 'langserver.index.js'));
