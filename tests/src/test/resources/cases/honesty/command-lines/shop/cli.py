import sys
class Cli:
    def start(self): pass
    def restart(self): self.start()
def main():
    c = Cli()
    getattr(c, sys.argv[1])()
