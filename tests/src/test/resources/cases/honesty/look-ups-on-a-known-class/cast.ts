import * as verbs from './gong';
export function remote(gong: verbs.Gong, op: string) { (gong as any)[op](); }
export function cli(verb: string) { (verbs as any)[verb](); }
