// The parts of Angular's core through which a program's own types flow.

export interface Signal<T> {
  (): T;
}
export interface WritableSignal<T> extends Signal<T> {
  set(value: T): void;
  update(change: (value: T) => T): void;
  asReadonly(): Signal<T>;
}
export class InjectionToken<T> {
  constructor(description, options?);
}
export class Injector {
  get<T>(token: new (...args) => T, otherwise?, options?): T;
  get<T>(token: InjectionToken<T>, otherwise?, options?): T;
}

export function inject<T>(token: new (...args) => T, options?): T;
export function inject<T = any>(token: InjectionToken<T>, options?): T;
export function signal<T>(initial: T, options?): WritableSignal<T>;
export function computed<T>(compute: () => T, options?): Signal<T>;
