class Shell:
    def run(self, kind):
        getattr(self, "_" + kind)()

    def _begin(self): pass

    def go(self): self._begin()


class Checks:
    def run(self):
        for name in dir(self):
            getattr(self, name)()

    def _check_mains(self): pass

    def go(self): self._check_mains()
