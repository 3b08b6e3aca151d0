def work(device, queue) = queue.each { |name| device.public_send(name) }
