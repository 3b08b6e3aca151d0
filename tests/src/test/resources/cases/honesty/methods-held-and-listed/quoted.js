const steps = ["sway"];
export function quoted(o, n) {
  const k = steps[n];
  const f = o[`${k}`]; f();
}
