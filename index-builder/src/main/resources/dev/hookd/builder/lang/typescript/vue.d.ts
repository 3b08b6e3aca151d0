// The parts of Vue through which a program's own types flow.

export interface Ref<T = any> {
  value: T;
}
export type ComputedRef<T = any> = Ref<T>;
export type ShallowRef<T = any> = Ref<T>;

export function ref<T = any>(initial?: T | Ref<T>): Ref<T>;
export function shallowRef<T = any>(initial?: T | Ref<T>): Ref<T>;
export function computed<T>(source: (() => T) | { get: () => T }): Ref<T>;
export function unref<T>(value: T | Ref<T>): T;
export function markRaw<T>(value: T): T;
export function toRaw<T>(value: T): T;
