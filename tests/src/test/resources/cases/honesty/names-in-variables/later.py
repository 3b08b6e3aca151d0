def queue(account, pool):
    for step in ("thaw",):
        pool.submit(getattr(account, step))
