const steps = ["hum"];
export function optional(o, n) {
  const k = steps[n];
  o[k]?.();
}
