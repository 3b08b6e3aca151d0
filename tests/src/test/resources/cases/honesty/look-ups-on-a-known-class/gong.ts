export class Gong { strike() {} cycle() { this.strike(); } }
export function start() {}
start();
