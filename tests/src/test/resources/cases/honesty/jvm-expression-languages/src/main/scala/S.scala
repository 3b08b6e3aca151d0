package a
object S { def t(c: Cart) = c.fromScala }
