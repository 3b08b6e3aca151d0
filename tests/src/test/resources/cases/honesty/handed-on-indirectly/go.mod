module x

require github.com/v/mail v1.0.0
