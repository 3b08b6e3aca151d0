export function fromJs() {}
export function fromTs() {}
fromJs(); fromTs();
