exports.createPages = function createPages() {};
export function onCreateNode() {}
