class Shell:
    def quit(self): pass
    def reload(self): pass
    def restart(self): self.quit(); self.reload()
