export class Fan { spin() {} tilt() {} cycle() { this.spin(); this.tilt(); } }
