const steps = ["rest"];
export function field(o, n) {
  const k = steps[n];
  const f = o[k]; return o.f() + f.length;
}
