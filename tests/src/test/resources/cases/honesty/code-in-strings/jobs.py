class Job:
    def retry(self): pass
    def again(self): self.retry()
def sweep(): pass
def open_valve(): pass
sweep(); open_valve()
def count_up():
    """
    >>> for i in range(2):
    ...     count_up()
    """
