const steps = ["tilt"];
export function plain(o, n) {
  const k = steps[n];
  let f; f = o?.[k] ?? null; if (f) f();
}
