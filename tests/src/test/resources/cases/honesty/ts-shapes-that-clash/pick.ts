import { Extension, Payload } from 'sync';
export interface Props { label?: string; onChange: (names: string[]) => void }
export function Pick(props: Props) { props.onChange([]); }
export class Store implements Extension { onChange(data: Payload) {} }
export class Meter { onChange(level: number) {} }
export class Names { onChange(names: readonly string[]) {} }
