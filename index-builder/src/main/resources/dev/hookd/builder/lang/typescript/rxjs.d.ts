// The parts of RxJS through which a program's own types flow.

export interface OperatorFunction<T, R> {
  (source: Observable<T>): Observable<R>;
}
export type MonoTypeOperatorFunction<T> = OperatorFunction<T, T>;
type Step<T, R> = OperatorFunction<T, R>;
type Source<T> = Observable<T> | PromiseLike<T> | Iterable<T>;
type Listener<T> = ((value: T) => void) | { next?: (value: T) => void };

export class Observable<T> {
  constructor(subscribe?);
  subscribe(listener?: Listener<T>, error?, complete?): Subscription;
  pipe<A>(a: Step<T, A>): Observable<A>;
  pipe<A, B>(a: Step<T, A>, b: Step<A, B>): Observable<B>;
  pipe<A, B, C>(a: Step<T, A>, b: Step<A, B>, c: Step<B, C>): Observable<C>;
  pipe<A, B, C, D>(a: Step<T, A>, b: Step<A, B>, c: Step<B, C>, d: Step<C, D>): Observable<D>;
  pipe(...steps): Observable<any>;
}
export class Subject<T> extends Observable<T> {
  next(value: T): void;
  asObservable(): Observable<T>;
}
export class ReplaySubject<T> extends Subject<T> {}
export class BehaviorSubject<T> extends Subject<T> {
  constructor(initial: T);
  value: T;
  getValue(): T;
}

export function of<T>(...values: T[]): Observable<T>;
export function from<T>(source: Source<T>): Observable<T>;
export function firstValueFrom<T>(source: Observable<T>, options?): Promise<T>;
export function lastValueFrom<T>(source: Observable<T>, options?): Promise<T>;
export function map<T, R>(f: (value: T, index: number) => R): Step<T, R>;
export function switchMap<T, R>(f: (value: T, index: number) => Source<R>): Step<T, R>;
export function mergeMap<T, R>(f: (value: T, index: number) => Source<R>, limit?): Step<T, R>;
export function concatMap<T, R>(f: (value: T, index: number) => Source<R>): Step<T, R>;
export function filter<T, S>(f: (value: T, index: number) => value is S): Step<T, S>;
export function filter<T>(f: (value: T, index: number) => unknown): Step<T, T>;
export function tap<T>(listener?: Listener<T>): Step<T, T>;
export function take<T>(count): Step<T, T>;
export function takeUntil<T>(stop): Step<T, T>;
export function debounceTime<T>(delay, scheduler?): Step<T, T>;
export function distinctUntilChanged<T>(same?: (a: T, b: T) => boolean): Step<T, T>;
export function shareReplay<T>(options?): Step<T, T>;
