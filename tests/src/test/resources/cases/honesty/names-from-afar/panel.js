const steps = ["dim"];
export class Panel {
  press() { this.action(); }
  choose(device, n) { const key = steps[n]; this.action = device[key]; }
}
