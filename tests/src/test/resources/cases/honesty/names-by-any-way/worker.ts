export function work(device: any, queue: string[]) { for (const name of queue) device[name](); }
