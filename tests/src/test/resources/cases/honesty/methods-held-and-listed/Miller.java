class Miller {
  void all(Object mill) throws Exception {
    for (var method : Mill.class.getDeclaredMethods()) method.invoke(mill);
  }
}
