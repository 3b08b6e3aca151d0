def go(o):
    name = "knock"
    getattr(o, name)()
