class Base:
    def draw(self): pass


class Kid(Base):
    def draw(self): pass
