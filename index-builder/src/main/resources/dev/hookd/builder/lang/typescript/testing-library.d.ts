// The parts of React Testing Library through which a program's own types flow.

export interface RenderHookResult<R, P = any> {
  result: { current: R };
}
export function renderHook<R, P = any>(hook: (props: P) => R, options?): RenderHookResult<R, P>;
