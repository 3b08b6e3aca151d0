class Api:
    def pick_folder(self): pass
    def other(self): self.pick_folder()
