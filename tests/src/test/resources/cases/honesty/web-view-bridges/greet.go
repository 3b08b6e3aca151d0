package main
func (a *App) Greet(s string) {}
func welcome(a *App) { a.Greet("") }
