class Row:
    def tally(self): pass
    def show(self, name):
        self.tally()
        value = getattr(self, name)
        return str(value)
