def step_one(): pass
def run(n): eval(n + "()")
