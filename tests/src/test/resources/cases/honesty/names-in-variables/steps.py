class Account:
    def thaw(self): pass
    def split(self): pass
    def close(self): self.thaw(); self.split()
