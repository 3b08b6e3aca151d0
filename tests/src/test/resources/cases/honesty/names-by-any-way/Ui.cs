class Ui { void Click(System.Collections.Generic.List<string> queue) { queue.Add("Fire"); } }
