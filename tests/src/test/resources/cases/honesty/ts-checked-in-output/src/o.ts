export function outer() {}
outer();
