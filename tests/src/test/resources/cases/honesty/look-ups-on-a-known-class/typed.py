from devices import Device
def remote(device: Device, request):
    getattr(device, request.op)()
