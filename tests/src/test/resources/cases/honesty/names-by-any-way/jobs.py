PENDING = []
def enqueue(name): PENDING.append(name)
def default(): return "prime"
