class Kettle:
    def boil(self): pass
    def drain(self): pass
    def rinse(self): pass

def use(kettle: Kettle):
    kettle.boil()
    kettle.drain()
    kettle.rinse()
