class Top:
    def spin(self): pass
    def o(self): self.spin()
