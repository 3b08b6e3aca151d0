export class Lamp { glow() {} on() { this.glow(); } }
