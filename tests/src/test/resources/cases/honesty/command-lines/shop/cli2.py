class Shell:
    def halt(self): pass
    def reboot(self): self.halt()
    def run(self, name):
        fn = getattr(self, name, None)
        fn()
