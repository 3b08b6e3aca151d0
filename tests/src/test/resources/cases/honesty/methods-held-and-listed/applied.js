const steps = ["swing"];
export function applied(o, n) {
  const k = steps[n];
  o[steps[n]].apply(o, []);
}
