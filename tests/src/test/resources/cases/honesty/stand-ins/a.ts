export class Duck { quack() {} }
export class Robot { quack() {} beep() {} o() { this.quack(); } }
export function poke(d: Duck) { d.quack(); }
poke(new Robot());
