from typing import TextIO
import smtplib
class Duck:
    def paddle(self): pass
    def dive(self): pass
class Sub:
    def paddle(self): pass
    def o(self): self.paddle()
class Boat:
    def paddle(self): pass
    def o(self): self.paddle()
class Raft:
    def paddle(self): pass
    def o(self): self.paddle()
class Canoe:
    def paddle(self): pass
    def o(self): self.paddle()
class Log:
    def paddle(self): pass
    def o(self): self.paddle()
class FakeSmtp:
    def sendmail(self): pass
    def o(self): self.sendmail()
class Pond:
    def __init__(self, d: Duck | None = None): self.d = d
def many(ds: list[Duck]): pass
def make() -> Duck:
    return Boat()
def mail(s: smtplib.SMTP): s.sendmail()
Pond(d=Sub())
many([Raft()])
x: Duck = Canoe()
mail(FakeSmtp())
