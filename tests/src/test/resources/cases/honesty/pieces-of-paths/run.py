from steps import used
def go(load, n):
    used()
    load(f"steps.step_{n}")
    load("steps:upgrade_%d" % n)
    load("%s_loader" % n)
