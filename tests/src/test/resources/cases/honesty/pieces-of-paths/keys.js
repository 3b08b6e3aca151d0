import { Pad } from './pad.js';
export const pad = new Pad();
export function press(run, n) { run(n + 'Handler'); }
export function lift(run, n) { run('migrate' + n); }
