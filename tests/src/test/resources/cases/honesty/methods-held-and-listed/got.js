const steps = ["whirr"];
export function got(o, n) {
  const k = steps[n];
  const f = Reflect.get(o, k); f.call(o);
}
