export function flip(thing) {
  for (const step of steps(["glow"])) thing[step]();
}
