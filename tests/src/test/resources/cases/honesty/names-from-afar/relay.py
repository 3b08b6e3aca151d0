from rpc import run
from steps import STEPS

def relay(device):
    for step in STEPS:
        run(device, step)
