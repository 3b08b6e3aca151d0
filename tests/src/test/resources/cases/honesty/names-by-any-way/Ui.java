class Ui { void click(java.util.List<String> queue) { queue.add("grind"); } }
