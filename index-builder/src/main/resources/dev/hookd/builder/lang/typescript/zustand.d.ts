// The parts of Zustand through which a program's own types flow.

export interface StoreApi<S> {
  getState(): S;
  getInitialState(): S;
  setState(next: Partial<S> | ((state: S) => Partial<S>), replace?): void;
  subscribe(listener: (state: S, previous: S) => void): () => void;
}
export interface BoundStore<S> extends StoreApi<S> {
  (): S;
  <U>(select: (state: S) => U, equal?): U;
}
export type StateCreator<S, In = [], Out = [], Slice = S> = (
  set: StoreApi<S>["setState"],
  get: () => S,
  store: StoreApi<S>,
) => Slice;

export function create<S>(): (make: StateCreator<S>) => BoundStore<S>;
export function create<S>(make: StateCreator<S>): BoundStore<S>;
export function createStore<S>(): (make: StateCreator<S>) => StoreApi<S>;
export function createStore<S>(make: StateCreator<S>): StoreApi<S>;
export function useStore<S>(store: StoreApi<S>): S;
export function useStore<S, U>(store: StoreApi<S>, select: (state: S) => U): U;
