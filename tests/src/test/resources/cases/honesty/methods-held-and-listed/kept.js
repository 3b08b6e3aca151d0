const steps = ["waft"];
export function kept(o, n) {
  const k = steps[n];
  this.f = o[k]; this.f();
}
