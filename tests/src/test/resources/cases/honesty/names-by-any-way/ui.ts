export function click(queue: string[]) { queue.push('spin'); }
export type Mode = 'tilt' | 'none';
