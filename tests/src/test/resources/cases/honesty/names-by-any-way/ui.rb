def click(queue) = queue << "bake"
