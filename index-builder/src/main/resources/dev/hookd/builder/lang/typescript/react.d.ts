// The parts of React through which a program's own types flow.

export type FC<P = {}> = FunctionComponent<P>;
export type VFC<P = {}> = FunctionComponent<P>;
export type ComponentType<P = {}> = FunctionComponent<P>;
export type PropsWithChildren<P = unknown> = P & { children?: ReactNode };
export type PropsWithRef<P> = P;
export type PropsWithoutRef<P> = P;
export type ComponentProps<C> = C extends (props: infer P) => any
  ? P
  : C extends new (props: infer P) => any
    ? P
    : HtmlProps;
export type ComponentPropsWithRef<C> = ComponentProps<C>;
export type ComponentPropsWithoutRef<C> = ComponentProps<C>;
export type SetStateAction<S> = S | ((previous: S) => S);
export type Dispatch<A> = (action: A) => void;
export type MutableRefObject<T> = RefObject<T>;
export type Ref<T> = RefObject<T> | ((instance: T) => void);
export type ForwardedRef<T> = Ref<T>;

export interface FunctionComponent<P = {}> {
  (props: P): ReactNode;
}
export interface RefObject<T> {
  current: T;
}
export interface Context<T> {
  Provider: FunctionComponent<{ value: T }>;
  Consumer: FunctionComponent<{ children: (value: T) => ReactNode }>;
}

export class Component<P = any, S = any> {
  constructor(props: P);
  props: P;
  state: S;
  context: any;
  setState(next: Partial<S> | ((previous: S, props: P) => Partial<S>), done?): void;
  forceUpdate(done?): void;
  render(): ReactNode;
  componentDidMount?(): void;
  componentDidUpdate?(props: P, state: S): void;
  componentDidCatch?(error, info): void;
  componentWillUnmount?(): void;
  shouldComponentUpdate?(props: P, state: S): boolean;
  getSnapshotBeforeUpdate?(props: P, state: S): any;
}
export class PureComponent<P = any, S = any> extends Component<P, S> {}

export function createContext<T>(initial: T): Context<T>;
export function createRef<T>(): RefObject<T>;
export function forwardRef<T, P = any>(render: (props: P, ref: Ref<T>) => any): FC<P>;
export function lazy<C>(load: () => Promise<{ default: C }>): C;
export function memo<C extends (props: any) => any>(component: C, equal?): C;
export function memo<P>(component: (props: P) => any, equal?: (a: P, b: P) => boolean): FC<P>;
export function use<T>(source: Context<T> | PromiseLike<T>): T;
export function useCallback<F>(callback: F, inputs): F;
export function useContext<T>(context: Context<T>): T;
export function useDeferredValue<T>(value: T): T;
export function useEffectEvent<F>(callback: F): F;
export function useImperativeHandle<T>(ref: Ref<T>, make: () => T, inputs?): void;
export function useMemo<T>(make: () => T, inputs): T;
export function useReducer<S, A>(
  reducer: (state: S, action: A) => S,
  initial,
  make?,
): [S, Dispatch<A>];
export function useRef<T = any>(initial?: T): RefObject<T>;
export function useState<S = any>(initial?: S | (() => S)): [S, Dispatch<SetStateAction<S>>];
export function useSyncExternalStore<T>(subscribe, snapshot: () => T, onServer?): T;
