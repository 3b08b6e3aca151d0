package main
type App struct{}
func (a *App) SaveDraft(s string) {}
func (a *App) LoadDraft() string { return "" }
func main() { a := &App{}; a.LoadDraft(); run(a) }
func run(x any) {}
