export function go(Module) { return Module._pack_js(1); }
