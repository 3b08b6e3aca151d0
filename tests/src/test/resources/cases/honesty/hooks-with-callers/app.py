class Sink:
    def write(self, text): pass
    def line(self, text): self.write(text)
class Diary:
    def write(self, text): pass
    def line(self, text): self.write(text)
def run():
    print("x", file=Sink())
    Diary().line("x")
def lambda_handler(event, context): pass
def by_hand(): lambda_handler(1, 2)
