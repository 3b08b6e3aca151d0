module x
require github.com/v/api v1.0.0
