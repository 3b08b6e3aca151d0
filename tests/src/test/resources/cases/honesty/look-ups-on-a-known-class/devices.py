class Device: pass
class Valve(Device):
    def shut(self): pass
    def _seal(self): pass
    def cycle(self): self.shut(); self._seal()
class Fan:
    def spin(self): pass
    def cycle(self): self.spin()
class Lamp:
    def glow(self): pass
    def cycle(self): self.glow()
class Bell:
    def ring(self): pass
    def cycle(self): self.ring()
