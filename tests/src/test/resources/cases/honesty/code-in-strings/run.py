from unittest import mock
def run(job):
    exec("sweep()")
    mock.patch.object(job, "retry")
