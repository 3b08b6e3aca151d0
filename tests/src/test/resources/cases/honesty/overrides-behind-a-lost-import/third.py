from gone.shapes import Base


class Third(Base):
    def draw(self): pass
