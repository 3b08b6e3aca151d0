// The built-in signatures through which a program's own types flow. Whatever is left out is taken
// to be the platform's. An interface comes before a variable of the same name.

type Partial<T> = { [K in keyof T]?: T[K] };
type Required<T> = T;
type Readonly<T> = T;
type NonNullable<T> = T;
type NoInfer<T> = [T][T extends any ? 0 : never];
type Pick<T, K extends keyof T> = { [P in K]: T[P] };
type Omit<T, K> = { [P in keyof (T & {}) as Exclude<P, K>]: T[P] };
type Record<K, V> = { [P in K]: V };
type Exclude<T, U> = T extends U ? never : T;
type Extract<T, U> = T extends U ? T : never;
type Parameters<F> = F extends (...args: infer P) => any ? P : never;
type ConstructorParameters<F> = F extends new (...args: infer P) => any ? P : never;
type ReturnType<F> = F extends (...args: any) => infer R ? R : any;
type InstanceType<F> = F extends new (...args: any) => infer R ? R : any;
type Awaited<T> = T extends PromiseLike<infer V> ? Awaited<V> : T;
interface ThisType<T> {}
type PropertyKey = string | number | symbol;
type Uppercase<S> = string;
type Lowercase<S> = string;
type Capitalize<S> = string;
type Uncapitalize<S> = string;

interface Object {
  constructor: any;
  toString(): string;
  toLocaleString(): string;
  valueOf(): any;
  hasOwnProperty(key): boolean;
  isPrototypeOf(value): boolean;
  propertyIsEnumerable(key): boolean;
}
declare var Object: {
  (value?): any;
  prototype: Object;
  assign<T, A>(target: T, a: A): T & A;
  assign<T, A, B>(target: T, a: A, b: B): T & A & B;
  assign<T, A, B, C>(target: T, a: A, b: B, c: C): T & A & B & C;
  assign(...parts): any;
  create(prototype, properties?): any;
  getPrototypeOf(value): any;
  setPrototypeOf(value, prototype): any;
  getOwnPropertyDescriptor(value, key): any;
  getOwnPropertyDescriptors(value): any;
  getOwnPropertyNames(value): string[];
  getOwnPropertySymbols(value): symbol[];
  defineProperty<T>(value: T, key, descriptor): T;
  defineProperties<T>(value: T, descriptors): T;
  freeze<T>(value: T): T;
  seal<T>(value: T): T;
  preventExtensions<T>(value: T): T;
  keys(value): string[];
  values<T>(value: T): T[string][];
  entries<T>(value: T): [string, T[string]][];
  fromEntries<V>(entries: Iterable<[any, V]>): Record<string, V>;
  groupBy<T>(items: Iterable<T>, key: (item: T, index: number) => any): Record<string, T[]>;
  is(a, b): boolean;
  isFrozen(value): boolean;
  hasOwn(value, key): boolean;
};

interface Function extends Object {
  name: string;
  length: number;
  prototype: any;
  call<R>(this: (...args) => R, receiver, ...args): R;
  apply<R>(this: (...args) => R, receiver, args?): R;
  bind<R>(this: (...args) => R, receiver, ...args): (...args) => R;
}

interface Number {
  toString(radix?): string;
  toFixed(digits?): string;
  toPrecision(digits?): string;
  toLocaleString(locale?, options?): string;
  valueOf(): number;
}
declare var Number: NumberConstructor;
interface NumberConstructor extends PlatformObject {
  (value?): number;
}

interface String extends Iterable<string> {
  [index: number]: string;
  length: number;
  at(index): string;
  charAt(index): string;
  charCodeAt(index): number;
  codePointAt(index): number;
  concat(...parts): string;
  endsWith(text, end?): boolean;
  includes(text, from?): boolean;
  indexOf(text, from?): number;
  lastIndexOf(text, from?): number;
  localeCompare(other, locale?, options?): number;
  match(pattern): string[];
  matchAll(pattern): IterableIterator<string[]>;
  normalize(form?): string;
  padEnd(length, fill?): string;
  padStart(length, fill?): string;
  repeat(count): string;
  replace(pattern, by: string | ((...parts: string[]) => string)): string;
  replaceAll(pattern, by: string | ((...parts: string[]) => string)): string;
  search(pattern): number;
  slice(start?, end?): string;
  split(separator, limit?): string[];
  startsWith(text, from?): boolean;
  substr(start, length?): string;
  substring(start, end?): string;
  toLowerCase(): string;
  toUpperCase(): string;
  toString(): string;
  trim(): string;
  trimEnd(): string;
  trimStart(): string;
  valueOf(): string;
}
declare var String: StringConstructor;
interface StringConstructor extends PlatformObject {
  (value?): string;
}

interface IteratorResult<T, R = any> {
  done?: boolean;
  value: T;
}
interface Iterator<T, R = any, N = any> {
  next(value?): IteratorResult<T>;
  return?(value?): IteratorResult<T>;
  throw?(error?): IteratorResult<T>;
}
interface Iterable<T, R = any, N = any> {
  [Symbol.iterator](): Iterator<T>;
}
interface IterableIterator<T, R = any, N = any> extends Iterator<T>, Iterable<T> {}
interface IteratorObject<T, R = any, N = any> extends IterableIterator<T> {
  map<U>(f: (value: T, index: number) => U): IteratorObject<U>;
  filter(f: (value: T, index: number) => unknown): IteratorObject<T>;
  forEach(f: (value: T, index: number) => void): void;
  toArray(): T[];
}
interface ArrayIterator<T> extends IteratorObject<T> {}
interface MapIterator<T> extends IteratorObject<T> {}
interface SetIterator<T> extends IteratorObject<T> {}
interface Generator<T = any, R = any, N = any> extends IteratorObject<T> {}
interface AsyncIterator<T, R = any, N = any> {
  next(value?): Promise<IteratorResult<T>>;
  return?(value?): Promise<IteratorResult<T>>;
}
interface AsyncIterable<T, R = any, N = any> {
  [Symbol.asyncIterator](): AsyncIterator<T>;
}
interface AsyncIterableIterator<T, R = any, N = any> extends AsyncIterator<T>, AsyncIterable<T> {}
interface AsyncGenerator<T = any, R = any, N = any> extends AsyncIterableIterator<T> {}

interface ArrayLike<T> {
  length: number;
  [index: number]: T;
}
interface ReadonlyArray<T> extends ArrayLike<T>, Iterable<T> {
  at(index): T;
  concat(...items: (T | T[])[]): T[];
  entries(): ArrayIterator<[number, T]>;
  every(f: (value: T, index: number, all: T[]) => unknown, receiver?): boolean;
  filter<S>(f: (value: T, index: number, all: T[]) => value is S, receiver?): S[];
  filter(f: (value: T, index: number, all: T[]) => unknown, receiver?): T[];
  find<S>(f: (value: T, index: number, all: T[]) => value is S, receiver?): S;
  find(f: (value: T, index: number, all: T[]) => unknown, receiver?): T;
  findIndex(f: (value: T, index: number, all: T[]) => unknown, receiver?): number;
  findLast(f: (value: T, index: number, all: T[]) => unknown, receiver?): T;
  findLastIndex(f: (value: T, index: number, all: T[]) => unknown, receiver?): number;
  flat(depth?): (T extends readonly (infer E)[] ? E : T)[];
  flatMap<U>(f: (value: T, index: number, all: T[]) => U | ReadonlyArray<U>, receiver?): U[];
  forEach(f: (value: T, index: number, all: T[]) => void, receiver?): void;
  includes(value: T, from?): boolean;
  indexOf(value: T, from?): number;
  join(separator?): string;
  keys(): ArrayIterator<number>;
  lastIndexOf(value: T, from?): number;
  map<U>(f: (value: T, index: number, all: T[]) => U, receiver?): U[];
  reduce(f: (sum: T, value: T, index: number, all: T[]) => T): T;
  reduce<U>(f: (sum: U, value: T, index: number, all: T[]) => U, initial: U): U;
  reduceRight(f: (sum: T, value: T, index: number, all: T[]) => T): T;
  reduceRight<U>(f: (sum: U, value: T, index: number, all: T[]) => U, initial: U): U;
  slice(start?, end?): T[];
  some(f: (value: T, index: number, all: T[]) => unknown, receiver?): boolean;
  toReversed(): T[];
  toSorted(f?: (a: T, b: T) => number): T[];
  toSpliced(start, count?, ...items: T[]): T[];
  toString(): string;
  values(): ArrayIterator<T>;
  with(index, value: T): T[];
}
interface Array<T> extends ReadonlyArray<T> {
  copyWithin(to, start, end?): T[];
  fill<U>(value: U, start?, end?): (T | U)[];
  pop(): T;
  push(...items: T[]): number;
  reverse(): T[];
  shift(): T;
  sort(f?: (a: T, b: T) => number): T[];
  splice(start, count?, ...items: T[]): T[];
  unshift(...items: T[]): number;
}
declare var Array: {
  <T = any>(length?: number): T[];
  new <T = any>(length?: number): T[];
  new <T>(...items: T[]): T[];
  prototype: any[];
  isArray(value): value is any[];
  from<T>(items: Iterable<T> | ArrayLike<T>): T[];
  from<T, U>(items: Iterable<T> | ArrayLike<T>, f: (value: T, index: number) => U): U[];
  fromAsync<T>(items: AsyncIterable<T> | Iterable<T>): Promise<Awaited<T>[]>;
  of<T>(...items: T[]): T[];
};

interface ReadonlyMap<K, V> extends Iterable<[K, V]> {
  size: number;
  entries(): MapIterator<[K, V]>;
  forEach(f: (value: V, key: K, all: Map<K, V>) => void, receiver?): void;
  get(key: K): V;
  has(key: K): boolean;
  keys(): MapIterator<K>;
  values(): MapIterator<V>;
}
interface Map<K, V> extends ReadonlyMap<K, V> {
  clear(): void;
  delete(key: K): boolean;
  set(key: K, value: V): this;
}
declare var Map: {
  new <K = any, V = any>(entries?: Iterable<[K, V]>): Map<K, V>;
  groupBy<K, T>(items: Iterable<T>, key: (item: T, index: number) => K): Map<K, T[]>;
};
interface WeakMap<K, V> {
  delete(key: K): boolean;
  get(key: K): V;
  has(key: K): boolean;
  set(key: K, value: V): this;
}
declare var WeakMap: {
  new <K = any, V = any>(entries?: Iterable<[K, V]>): WeakMap<K, V>;
};
interface ReadonlySet<T> extends Iterable<T> {
  size: number;
  entries(): SetIterator<[T, T]>;
  forEach(f: (value: T, key: T, all: Set<T>) => void, receiver?): void;
  has(value: T): boolean;
  keys(): SetIterator<T>;
  values(): SetIterator<T>;
}
interface Set<T> extends ReadonlySet<T> {
  add(value: T): this;
  clear(): void;
  delete(value: T): boolean;
}
declare var Set: {
  new <T = any>(items?: Iterable<T>): Set<T>;
};
interface WeakSet<T> {
  add(value: T): this;
  delete(value: T): boolean;
  has(value: T): boolean;
}
declare var WeakSet: {
  new <T = any>(items?: Iterable<T>): WeakSet<T>;
};
interface WeakRef<T> {
  deref(): T;
}
declare var WeakRef: {
  new <T>(target: T): WeakRef<T>;
};
declare var Proxy: {
  new <T>(target: T, handler): T;
};

interface PromiseLike<T> {
  then<A = T, B = never>(
    done?: (value: T) => A | PromiseLike<A>,
    failed?: (reason: any) => B | PromiseLike<B>,
  ): PromiseLike<A | B>;
}
interface Promise<T> extends PromiseLike<T> {
  then<A = T, B = never>(
    done?: (value: T) => A | PromiseLike<A>,
    failed?: (reason: any) => B | PromiseLike<B>,
  ): Promise<A | B>;
  catch<B = never>(failed?: (reason: any) => B | PromiseLike<B>): Promise<T | B>;
  finally(f?: () => void): Promise<T>;
}
type PromiseSettledResult<T> = { status: string; value: T; reason: any };
declare var Promise: {
  new <T>(
    run: (resolve: (value: T | PromiseLike<T>) => void, reject: (reason?) => void) => void,
  ): Promise<T>;
  all<T extends unknown[]>(values: T): Promise<{ [K in keyof T]: Awaited<T[K]> }>;
  all<T>(values: Iterable<T>): Promise<Awaited<T>[]>;
  allSettled<T extends unknown[]>(
    values: T,
  ): Promise<{ [K in keyof T]: PromiseSettledResult<Awaited<T[K]>> }>;
  any<T>(values: Iterable<T>): Promise<Awaited<T>>;
  race<T>(values: Iterable<T>): Promise<Awaited<T>>;
  reject<T = never>(reason?): Promise<T>;
  resolve<T = void>(value?: T | PromiseLike<T>): Promise<T>;
  withResolvers<T>(): { promise: Promise<T>; resolve(value: T): void; reject(reason?): void };
};

interface Window {}
declare var window: Window;
declare var self: Window;
declare var global: Window;
declare var arguments: any[];
declare var JSON: {
  parse(text, reviver?): any;
  stringify(value, replacer?, space?): string;
};
declare var Reflect: ReflectObject;
interface ReflectObject extends PlatformObject {
  apply(f, receiver, args): any;
  construct(f, args, target?): any;
  get(target, key, receiver?): any;
}
declare function structuredClone<T>(value: T, options?): T;
declare function require(specifier): any;
declare function eval(code): any;
