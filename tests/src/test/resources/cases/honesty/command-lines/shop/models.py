import functools
class Order:
    def total_due(self): return 1
    def label(self): return 1
    def ship(self): return 1
    def __len__(self): return 1
    def __enter__(self): return self
    def __exit__(self, *a): pass
    def __format__(self, s): return ""
    def __post_init__(self): pass
    def __init_subclass__(cls): pass
    @property
    def full_name(self): return ""
    def get_state_display(self): return 1
    def _get_x(self): return 1
    x = property(_get_x)
    def use(self): self.total_due(); self.label(); self.ship(); self.full_name; self.__len__(); self.get_state_display()
def mail(o):
    return "Dear {0.full_name}, your order has shipped".format(o)
