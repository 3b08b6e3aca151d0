export function typed() {}
typed();
