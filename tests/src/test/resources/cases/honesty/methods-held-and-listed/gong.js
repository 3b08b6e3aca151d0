export class Gong {
  strike() {}
  wake() { this.strike(); }
  take(k) {
    const f = this[k];
    f.call(this);
  }
}
