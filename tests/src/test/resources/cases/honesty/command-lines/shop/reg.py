import inspect, sys
def check_disk(): pass
def check_all():
    for n, f in inspect.getmembers(sys.modules[__name__]):
        f()
