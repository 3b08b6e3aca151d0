const steps = ["spin"];
export function held(o, n) {
  const k = steps[n];
  const f = o[k]; f.call(o);
}
