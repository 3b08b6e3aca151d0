const steps = ["cool"];
export function reflected(o, n) {
  const k = steps[n];
  Reflect.apply(o[k], o, []);
}
