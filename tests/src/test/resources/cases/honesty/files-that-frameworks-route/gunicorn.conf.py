def post_fork(a, b): pass
