export function onGet() {}
export function helperX() {}
