export class Fan {
  spin() {}
  tilt() {}
  hum() {}
  swing() {}
  blow() {}
  cool() {}
  idle() {}
  whirr() {}
  sway() {}
  waft() {}
  run() { this.spin(); this.tilt(); this.hum(); this.swing(); this.blow(); this.cool(); this.idle(); this.whirr(); this.sway(); this.waft(); }
}
