class Rpc:
    def ping(self): pass

    def run(self, name):
        self.ping()
        method = getattr(self, name)
        print(name)
        return method()


class Door:
    def knock(self): pass

    def visit(self): self.knock()
