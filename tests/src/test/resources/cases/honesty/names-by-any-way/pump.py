class Pump:
    def drain(self): pass
    def prime(self): pass
    def vent(self): pass
    def rest(self): pass
    def cycle(self): self.drain(); self.prime(); self.vent(); self.rest()
