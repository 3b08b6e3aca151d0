const steps = ["blow"];
export function apart(o, n) {
  const k = steps[n];
  const { [k]: f } = o; f();
}
