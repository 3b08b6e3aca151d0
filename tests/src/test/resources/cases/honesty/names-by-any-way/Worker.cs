class Worker { void Work(object it, string name) { it.GetType().GetMethod(name).Invoke(it, null); } }
