def serve(target, sock):
    getattr(target, sock.read())()
