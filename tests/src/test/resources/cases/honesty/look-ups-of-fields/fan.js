export class Fan { rest() {} run() { this.rest(); } }
