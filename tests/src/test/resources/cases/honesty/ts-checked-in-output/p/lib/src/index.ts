export function built() {}
built();
