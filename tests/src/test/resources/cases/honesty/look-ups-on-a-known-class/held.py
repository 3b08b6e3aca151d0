from devices import Fan
class Remote:
    def __init__(self): self.fan = Fan()
    def press(self, key): getattr(self.fan, key)()
