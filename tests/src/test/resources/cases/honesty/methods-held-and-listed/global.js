const steps = ["boot"];
export function global(o, n) {
  const k = steps[n];
  const f = window[k]; f();
}
