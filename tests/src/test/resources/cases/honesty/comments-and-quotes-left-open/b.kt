fun g() { val s = """x
 fKt() }
