export class Bell {
  ring() {}
  wake() { this.ring(); }
  take(k: string) {
    const f = (this as any)[k] as () => void;
    f.call(this);
  }
}
