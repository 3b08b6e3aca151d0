from devices import Lamp
from rpc import serve
def main(sock): serve(Lamp(), sock)
