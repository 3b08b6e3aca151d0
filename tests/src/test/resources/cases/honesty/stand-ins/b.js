class Hen { cluck() {} }
class Toy { cluck() {} o() { this.cluck(); } }
/** @param {Hen} h */
function feed(h) { h.cluck(); }
feed(new Toy());
