(defn t [c] (.fromClj c))
