class S { def t(c) { c.applyCoupon() } }
