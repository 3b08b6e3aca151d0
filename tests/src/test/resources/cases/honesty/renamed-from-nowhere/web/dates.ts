export function format() {}
export function parse() {}
format(); parse();
