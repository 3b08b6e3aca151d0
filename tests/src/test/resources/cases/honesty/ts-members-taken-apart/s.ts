type Store = { stash: () => void; wipe: () => void };
export const store: Store = { stash: () => {}, wipe: () => {} };
function use(): Store { return store; }
export function a() { const { stash } = use();
  stash();
  const w = use().wipe;
  w(); }
