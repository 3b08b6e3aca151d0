class NA { public virtual void Nod() {} }
class NC : NA { void G() { Nod(); } }
partial class ND : NC {}
