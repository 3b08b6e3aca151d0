export class Lamp { dim() {} }
new Lamp().dim();
