import functools
from huey.contrib.djhuey import HUEY


def task():
    def deco(fn):
        @functools.wraps(fn)
        def inner(*args):
            return fn(*args)

        return HUEY.task()(inner)

    return deco


@task()
def load_snapshot():
    pass
