from shop import reg, ev
reg.check_all(); ev.run("x")
