function handlers() {
  const onDrag = () => {};
  const onDrop = () => {};
  function onLeave() {}
  return { onDrag: onDrag, onDrop, onLeave };
}
export function watch(register: (what: unknown) => void) {
  const { onDrag, onDrop } = handlers();
  register(onDrag);
  register({
    onDrop,
  });
  const leave = handlers().onLeave;
  register(leave);
}
