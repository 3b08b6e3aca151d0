class CC { void G() {
#if false
CA.FIf();
#endif
} }
