interface Guard { boolean mayEdit(); }
class A implements Guard { public boolean mayEdit() { return true; } boolean twice() { return mayEdit(); } }
class B implements Guard { public boolean mayEdit() { return true; } }
class C implements Guard { public boolean mayEdit() { return true; } }
class D implements Guard { public boolean mayEdit() { return true; } }
class E implements Guard { public boolean mayEdit() { return true; } }
