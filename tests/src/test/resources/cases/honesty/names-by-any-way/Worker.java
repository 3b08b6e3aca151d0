class Worker { void work(Object it, String name) throws Exception { it.getClass().getMethod(name).invoke(it); } }
