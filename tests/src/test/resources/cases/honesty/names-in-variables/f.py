from e import call
def g(o):
    call(o, "spin")
