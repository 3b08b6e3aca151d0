package x
type Loom struct{}
func (Loom) Weave() {}
func (l Loom) Cycle() { l.Weave() }
