function fromJs() {}
function fromTs() {}
exports.fromJs = fromJs; exports.fromTs = fromTs;
